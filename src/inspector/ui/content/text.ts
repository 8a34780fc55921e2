import { html, type TemplateResult } from "lit-html";
import type { Content } from "../../../moldable/presenting/presentation.js";
import { terminalLines } from "../../terminal-text.js";
import { terminalTemplate } from "../terminal.js";

/** A text as a terminal would show it. */
export function textTemplate(text: string): TemplateResult {
  return html`<div class="bg-pre" tabindex="0">${terminalTemplate(terminalLines([text]))}</div>`;
}

/** Lines of code with their numbers. */
export function codeTemplate(code: Extract<Content, { kind: "code" }>): TemplateResult {
  const lines = code.text.split("\n").map((line, index) => {
    const number = code.firstLine + index;
    const isMarked = number === code.markedLine;
    return html`<div data-line=${number} class=${isMarked ? "bg-marked" : ""}>${line}</div>`;
  });
  return html`<div class="bg-pre bg-code" tabindex="0">${lines}</div>`;
}

/** Two texts side by side, with the characters that differ marked. */
export function diffTemplate({ names, lines }: Extract<Content, { kind: "diff" }>): TemplateResult {
  const sides = ([0, 1] as const).map((side) => {
    const marked = lines.map((pair) => markDifference(pair[side] ?? "", pair[1 - side] ?? null));
    // prettier-ignore
    return html`<div>
      <h4>${names[side]}</h4>
      <div class="bg-pre" tabindex="0">${marked.map((line) => html`<div>${line}</div>`)}</div>
    </div>`;
  });
  return html`<div class="bg-diff">${sides}</div>`;
}

function markDifference(line: string, other: string | null): unknown {
  if (line === other) return line;
  if (other === null) return html`<mark>${line}</mark>`;
  const otherCharacters = [...other];
  return [...line].map((character, index) =>
    character === otherCharacters[index] ? character : html`<mark>${character}</mark>`,
  );
}
