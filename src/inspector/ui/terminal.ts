import { html, nothing, type TemplateResult } from "lit-html";
import type { TextRun } from "../terminal-text.js";

/** One line of a terminal. Each part tells in `data-piece` which of the texts it comes from. */
export function terminalLineTemplate(line: readonly TextRun[]): TemplateResult[] {
  return line.map((run) => {
    const classes = [!run.isRegular && "bg-glyph", run.isChanged && "bg-differs"].filter(Boolean);
    return html`<span
      class=${classes.join(" ") || nothing}
      style=${styleOf(run) || nothing}
      data-piece=${run.piece}
      .textContent=${run.text}
    ></span>`;
  });
}

/** The lines of a terminal, for an element that keeps white space. */
export function terminalTemplate(lines: readonly (readonly TextRun[])[]): unknown {
  return lines.map((line, index) => [index > 0 ? "\n" : "", terminalLineTemplate(line)]);
}

function styleOf({ colouring, isRegular, width }: TextRun): string {
  const { onLight, onDark, ground, isBold } = colouring;
  return [
    onLight && `color: light-dark(${onLight}, ${onDark})`,
    ground && `background: ${ground}`,
    isBold && "font-weight: 700",
    !isRegular && `width: ${width}ch`,
  ]
    .filter(Boolean)
    .join("; ");
}
