import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { terminalLines, type TextRun } from "../../../inspector/terminal-text.js";
import { terminalLineTemplate } from "../../../inspector/ui/terminal.js";
import { counted } from "../../../moldable/label.js";
import { countBefore } from "../../count-before.js";
import { textOf, textsOf } from "../../printed.js";
import type { Printed } from "../../recorded.js";
import type { DebuggerController } from "../controller.js";
import { beyondButton, panelTemplate } from "../layout/panel.js";

/** The lines are laid out in blocks of so many: the present one, and one on either side. */
const BLOCK = 60;

/** The lines that are laid out, from the first of some pieces of the output. */
interface Excerpt {
  readonly block: number;
  readonly first: number;
  readonly end: number;
  readonly lines: readonly TextRun[][];
}

/** What the run prints, scrolled to the present step. What is still to come is faint. */
export class OutputPane {
  private output: readonly Printed[] = [];
  /** The indexes of the pieces with which a line begins. */
  private starts: number[] = [];
  /** For each of those, how many lines follow from there on. One piece may hold several. */
  private linesFrom: number[] = [];
  private excerpt: Excerpt | undefined;

  constructor(
    private readonly controller: DebuggerController,
    /** Opens a printed object. */
    private readonly open: (expression: string) => void,
  ) {}

  /** The foot is for the reader's answer, if the program waits for one. */
  template(foot: unknown): TemplateResult {
    const { overview, moment } = this.controller;
    this.take(overview?.output ?? []);
    const printed = countBefore(this.output, moment.step);
    const begun = this.starts.findLastIndex((start) => start < printed) + 1;
    const toCome = this.linesFrom[begun] ?? 0;
    const controls =
      toCome > 0 ? html`<small>${counted(toCome, "line")} still to come</small>` : "";
    const content =
      this.output.length > 0
        ? this.linesTemplate(this.excerptAround(begun), printed)
        : overview && html`<p>This run prints nothing.</p>`;
    return panelTemplate("Output", content, { controls, foot });
  }

  private take(output: readonly Printed[]): void {
    if (output === this.output) return;
    this.output = output;
    this.starts = [...output.keys()].filter((index) => !output[index - 1]?.isOpen);
    this.linesFrom = new Array(this.starts.length);
    for (let index = this.starts.length - 1, lines = 0; index >= 0; index--) {
      const text = textOf(output.slice(this.starts[index], this.starts[index + 1]));
      this.linesFrom[index] = lines += text.replace(/\n$/, "").split("\n").length;
    }
    this.excerpt = undefined;
  }

  private excerptAround(line: number): Excerpt {
    const block = Math.floor(line / BLOCK);
    if (this.excerpt?.block === block) return this.excerpt;
    const first = this.starts[(block - 1) * BLOCK] ?? 0;
    const end = this.starts[(block + 2) * BLOCK] ?? this.output.length;
    const lines = terminalLines(textsOf(this.output.slice(first, end)));
    return (this.excerpt = { block, first, end, lines });
  }

  private linesTemplate({ first, end, lines }: Excerpt, printed: number): TemplateResult {
    const isPast = ({ piece }: TextRun): boolean => first + piece < printed;
    const present = Math.max(
      0,
      lines.findLastIndex((line) => line.some(isPast)),
    );
    const rows = lines.map((line, index) => {
      const past = line.filter(isPast);
      const piece = line.at(-1)?.piece;
      const isLast = piece !== undefined && lines[index + 1]?.[0]?.piece !== piece;
      const objects = isLast && past.length > 0 ? this.output[first + piece]?.objects : undefined;
      const draw = (): unknown => [
        terminalLineTemplate(past),
        html`<span class="dbg-to-come">${terminalLineTemplate(line.slice(past.length))}</span>`,
        objects?.map((object) => this.objectButton(object)),
      ];
      // prettier-ignore
      return html`<div data-at-foot data-present=${index === present ? printed : nothing}>${guard([line, past.length], draw)}</div>`;
    });
    const goTo = (step: number): void => this.controller.goTo(step);
    const click = ({ target }: Event): void => {
      const piece = this.output[first + Number((target as HTMLElement).dataset.piece)];
      // Whoever selects some text wants to copy it.
      if (piece && getSelection()?.isCollapsed) goTo(piece.cause);
    };
    // prettier-ignore
    return html`${beyondButton("earlier lines", this.output[first - 1], goTo)}
      <div class="dbg-terminal" title="Click to go to where it was printed" @click=${click}>${rows}</div>
      ${beyondButton("later lines", this.output[end], goTo)}`;
  }

  private objectButton({ label, expression }: NonNullable<Printed["objects"]>[number]): unknown {
    return html`<button
      class="dbg-object"
      title="Open it as it was then"
      .textContent=${`↳ ${label}`}
      @click=${() => this.open(expression)}
    ></button>`;
  }
}
