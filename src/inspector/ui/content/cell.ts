import { html, nothing, type TemplateResult } from "lit-html";
import type { Cell, Paging } from "../../../moldable/presenting/presentation.js";
import type { Callbacks } from "../callbacks.js";
import { livePicture } from "../../../ui/pictures/picture-directive.js";

/** A value, as a button if a click opens it. */
export function cellTemplate(cell: Cell, callbacks: Callbacks): TemplateResult {
  const { opens, type, text, drawing, href } = cell;
  if (href && /^https?:/.test(href)) return html`<a class="bg-object" href=${href}>${text}</a>`;
  const shown = drawing ? livePicture(drawing, text) : text;
  if (!opens) return html`<span class="bg-value bg-${type}">${shown}</span>`;
  const open = (event: Event): void => {
    event.stopPropagation();
    callbacks.open(opens);
  };
  // prettier-ignore
  return html`<button class="bg-value bg-${type}" aria-current=${callbacks.isOpen(opens)}
    aria-label=${text.trim() === "" ? "blank text" : nothing} @click=${open}>${shown}</button>`;
}

/** Buttons that turn the pages of a long list. A short list gets none. */
export function pagerTemplate(
  paging: Paging,
  part: string,
  callbacks: Callbacks,
): TemplateResult | "" {
  const { page, pageSize, total, cut } = paging;
  const lastPage = Math.ceil(total / pageSize) - 1;
  if (lastPage < 1) return "";
  const turn = (name: string, sign: string, to: number): TemplateResult =>
    // prettier-ignore
    html`<button class="bg-small" aria-label=${name} aria-disabled=${to < 0 || to > lastPage || to === page}
      @click=${() => callbacks.adjust(part, { page: Math.max(0, Math.min(to, lastPage)) })}>${sign}</button>`;
  const counts = [page * pageSize + 1, Math.min(total, (page + 1) * pageSize), total];
  const [first, last, all] = counts.map((count) => count.toLocaleString("en"));
  return html`<div class="bg-pager" data-repeats>
    ${turn("First page", "«", 0)}${turn("Previous page", "‹", page - 1)}
    <span>${first}–${last} of ${cut ? "the first " : ""}${all}</span>
    ${turn("Next page", "›", page + 1)}${turn("Last page", "»", lastPage)}
  </div>`;
}
