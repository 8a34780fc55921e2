import { html, type TemplateResult } from "lit-html";

/** A numbered button for each stop of a case, and a last one for its fix. */
export function stopButtons(
  stops: readonly { readonly title: string }[],
  page: number | undefined,
  turnTo: (page: number) => unknown,
): TemplateResult[] {
  return [...stops.map(({ title }) => title), "Cause and fix"].map(
    (title, index) =>
      html`<li>
        <button aria-current=${index === page ? "step" : "false"} @click=${() => turnTo(index)}>
          ${index + 1}. ${title}
        </button>
      </li>`,
  );
}
