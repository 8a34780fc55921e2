import { html, nothing, type TemplateResult } from "lit-html";
import { withoutCodes } from "../../../inspector/terminal-text.js";
import { countsOf } from "../../../moldable/collections.js";
import { clip, counted } from "../../../moldable/label.js";
import type { TurnReport } from "../../overview/turn-reports.js";
import type { Turn } from "../../overview/turns.js";
import { nameAndLine } from "../../program.js";
import type { DebuggerController } from "../controller.js";
import { beyondButton, panelTemplate } from "../layout/panel.js";
import { LatestAnswer } from "../sessions/latest-answer.js";
import { nounOf } from "./noun.js";

const TURNS_PER_PAGE = 25;
const MESSAGES_SHOWN = 3;
const LONGEST_MESSAGE = 70;

/** What is said where turns are wanted, and the run has none. */
const NO_TURNS = "No turns were found. Click a line of the code, and press “A turn begins here”.";

/** The turns around the present one, with what each printed and changed. */
export class TurnList {
  private readonly reports: LatestAnswer<TurnReport[]>;

  constructor(
    private readonly controller: DebuggerController,
    onChange: () => void,
  ) {
    this.reports = new LatestAnswer(onChange);
  }

  template(): TemplateResult {
    const { controller } = this;
    const { file, line, list } = controller.turns;
    const start = file && line ? `, from ${nameAndLine({ file, line })}` : "";
    const forget = html`<button @click=${() => controller.choose({ turn: undefined })}>
      Find turns automatically
    </button>`;
    return panelTemplate(
      "Turns",
      list.length > 0 ? this.pageTemplate() : html`<p>${NO_TURNS}</p>`,
      {
        heading: counted(list.length, nounOf(controller.turns).toLowerCase()) + start,
        controls: controller.choices.turn ? forget : nothing,
      },
    );
  }

  private pageTemplate(): unknown {
    const { controller } = this;
    const { session, turns, turnIndex } = controller;
    if (!session) return nothing;
    const first = Math.floor(Math.max(0, turnIndex) / TURNS_PER_PAGE) * TURNS_PER_PAGE;
    const page = turns.list.slice(first, first + TURNS_PER_PAGE);
    const reports = this.reports.request([turns, first], () => session.ask("reportsOn", page));
    const known = Array.isArray(reports) ? reports : [];
    const counts = countsOf(known.flatMap(linesOf));
    const rowOf = (turn: Turn, offset: number): TemplateResult => {
      const [index, report] = [first + offset, known[offset]];
      return html`<button
        class="dbg-turn"
        aria-current=${index === turnIndex}
        data-present=${index === turnIndex ? `${index} ${known.length}` : nothing}
        @click=${() => controller.goTo(turn.step)}
      >
        <b>${index + 1}</b>
        <span
          >${turn.title ? html`<b>${turn.title}</b>` : ""}${report && reportTemplate(report, counts)}</span
        >
      </button>`;
    };
    const goTo = (step: number): void => controller.goTo(step);
    return html`${reports instanceof Error ? html`<p class="dbg-warning">${reports.message}</p>` : ""}
    ${beyondButton("earlier turns", turns.list[first - 1], goTo)}${page.map(rowOf)}
    ${beyondButton("later turns", turns.list[first + TURNS_PER_PAGE], goTo)}`;
  }
}

function linesOf({ output }: TurnReport): string[] {
  return withoutCodes(output)
    .split("\n")
    .filter((line) => line.trim());
}

/** Of what was printed, the rarest sentences are shown. A menu and a board are only counted. */
function reportTemplate(report: TurnReport, counts: ReadonlyMap<string, number>): TemplateResult {
  const lines = linesOf(report);
  const sentences = lines.length === 1 ? lines : [...new Set(lines.filter(isSentence))];
  const rarest = sentences
    .toSorted((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0))
    .slice(0, MESSAGES_SHOWN);
  const messages = sentences.filter((sentence) => rarest.includes(sentence));
  const rest = lines.length - messages.length;
  return html`${messages.map((message) => html`<code>${clip(message, LONGEST_MESSAGE)}</code>`)}
  ${rest > 0 ? html`<small>printed ${counted(rest, messages.length ? "more line" : "line")}</small>` : ""}
  ${report.changes.map((change) => html`<span>${change}</span>`)}`;
}

function isSentence(line: string): boolean {
  const inWords = line.match(/\p{L}{3,}|\p{Ideographic}/gu)?.join("").length ?? 0;
  return 3 * inWords > line.replace(/\s|[-=*#]{3,}/g, "").length;
}
