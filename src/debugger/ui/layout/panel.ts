import { html, nothing, type TemplateResult } from "lit-html";

/** What a panel has beside its name and its content. */
interface Extras {
  /** In place of the name. */
  readonly heading?: unknown;
  /** Beside the heading. */
  readonly controls?: unknown;
  /** Below the part that scrolls. */
  readonly foot?: unknown;
}

/** A box with a heading, whose content scrolls. */
export function panelTemplate(name: string, content: unknown, extras: Extras = {}): TemplateResult {
  return html`<div class="dbg-panel" role="group" aria-label=${name}>
    <header>
      <h3>${extras.heading ?? name}</h3>
      ${extras.controls ?? nothing}
    </header>
    <div class="dbg-content" tabindex="0">${content}</div>
    ${extras.foot ?? nothing}
  </div>`;
}

/** A button that has only a sign on it. */
export function smallButton(sign: string, name: string, action: () => unknown): TemplateResult {
  return html`<button class="dbg-small" aria-label=${name} title=${name} @click=${action}>
    ${sign}
  </button>`;
}

/** A button that leads to what lies beyond a list's end, if anything does. */
export function beyondButton(
  name: string,
  next: { readonly step: number } | undefined,
  goTo: (step: number) => void,
): unknown {
  return next && html`<button @click=${() => goTo(next.step)}>… ${name}</button>`;
}

/** The entry that each panel was last scrolled to. */
const followed = new WeakMap<Element, string>();

/**
 * Scrolls each panel, but never the page, to its element that has `data-present`. A panel stays
 * where the reader has scrolled it until that attribute's value or its own height changes. An element
 * with `data-at-foot` is put at the bottom, so that what led up to it is in sight.
 */
export function scrollToPresent(area: Element): void {
  for (const present of area.querySelectorAll<HTMLElement>("[data-present]")) {
    const content = present.closest(".dbg-content");
    const key = `${present.dataset.present} ${content?.clientHeight}`;
    if (!content?.clientHeight || followed.get(content) === key) continue;
    followed.set(content, key);
    const [inner, outer] = [present.getBoundingClientRect(), content.getBoundingClientRect()];
    const below = inner.bottom - outer.top - content.clientHeight + 4;
    content.scrollTop += present.hasAttribute("data-at-foot")
      ? below
      : Math.min(inner.top - outer.top, Math.max(0, below));
  }
}
