import { html, type TemplateResult } from "lit-html";
import type { SourceChange } from "../../saving-source.js";

/** The lines that saving a view would add to a file and take from it, and the choice. */
export function sourceChangeTemplate(
  { file, hunks }: SourceChange,
  write: () => void,
  cancel: () => void,
): TemplateResult {
  const lines = hunks.flatMap((hunk, index) => (index > 0 ? ["⋯", ...hunk] : hunk));
  const shown = lines
    .filter((line) => !line.startsWith("\\"))
    .map((line) => html`<div data-sign=${line.charAt(0)}>${line.trimEnd()}</div>`);
  // prettier-ignore
  return html`<div class="bg-pre bg-change" role="group" aria-label="Change to ${file}" tabindex="0">${shown}</div>
    <div class="bg-buttons">
      <button class="bg-button bg-main" @click=${write}>Write ${file}</button>
      <button class="bg-button" @click=${cancel}>Cancel</button>
    </div>`;
}
