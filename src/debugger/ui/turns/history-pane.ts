import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { counted } from "../../../moldable/label.js";
import type { Path } from "../../../moldable/presenting/presentation.js";
import { oldestFirst, type ValueHistory } from "../../overview/history.js";
import { countBefore } from "../../count-before.js";
import { nameAndLine } from "../../program.js";
import type { DebuggerController } from "../controller.js";
import { beyondButton, panelTemplate, smallButton } from "../layout/panel.js";
import type { RemoteSession } from "../sessions/remote-session.js";
import { historyPlotTemplate } from "./history-plot.js";
import { nounOf } from "./noun.js";

/** The entries are listed in blocks of so many: the present one, and one on either side. */
const BLOCK = 50;

type Entry = ValueHistory["writes"][number];

/** Whose history is on show. */
interface Subject {
  readonly session: RemoteSession;
  readonly label: string;
  /** Hears that the reader goes to an entry. */
  readonly onVisit?: () => void;
  /** Missing while it is being looked for. */
  history?: ValueHistory | Error;
  /** The one field or item that the reader wants to see. */
  only?: string;
}

/** All that was written to what the reader has clicked. It stays while they visit its entries. */
export class HistoryPane {
  private subject: Subject | undefined;

  constructor(
    private readonly controller: DebuggerController,
    private readonly onChange: () => void,
  ) {}

  /** Shows the writes to the place that a path ends in, and to the fields of the object there. */
  async show(path: Path, label: string, onVisit?: () => void): Promise<void> {
    const { session, moment } = this.controller;
    if (!session) return;
    const subject: Subject = (this.subject = { session, label, onVisit });
    this.onChange();
    const asked = [false, true].map((ofObject) =>
      session.ask("history", moment, path, { ofObject }),
    );
    subject.history = merged(await Promise.allSettled(asked));
    this.onChange();
  }

  close(): void {
    this.subject = undefined;
    this.onChange();
  }

  template(): unknown {
    const { subject } = this;
    if (!subject || subject.session !== this.controller.session) return nothing;
    const { history, label, only } = subject;
    const writes = history && !(history instanceof Error) ? history.writes : [];
    const names = [...new Set(writes.map(({ name }) => name))];
    const choose = ({ target }: Event): void => {
      subject.only = (target as HTMLSelectElement).value || undefined;
      this.onChange();
    };
    const filter = html`<select aria-label="Show the history of" @change=${choose}>
      <option value="" .selected=${live(!only)}>All</option>
      ${names.map((name) => html`<option value=${name} .selected=${live(name === only)}>${name}</option>`)}
    </select>`;
    const shown = only ? writes.filter(({ name }) => name === only) : writes;
    const { steps = 1 } = this.controller.overview ?? {};
    return panelTemplate("History", html`${noteOn(history)}${this.tableTemplate(shown)}`, {
      heading: `History of ${label}`,
      controls: [
        names.length > 1 ? filter : nothing,
        smallButton("×", "Close the history", () => this.close()),
      ],
      foot: historyPlotTemplate(shown, {
        steps,
        present: this.controller.moment.step,
        goTo: this.visit,
      }),
    });
  }

  private readonly visit = (step: number): void => {
    this.subject?.onVisit?.();
    this.controller.goTo(step);
  };

  private tableTemplate(entries: readonly Entry[]): unknown {
    const { controller } = this;
    const turns = controller.turns.list;
    const present = presentIn(entries, controller.moment.step);
    const first = Math.max(0, (Math.floor(present / BLOCK) - 1) * BLOCK);
    const rows = entries.slice(first, first + 3 * BLOCK).map((entry, offset) => {
      const isPresent = first + offset === present;
      const turn = countBefore(turns, entry.step + 1);
      const isInTurn = entry.step < (turns[turn - 1]?.end ?? 0);
      const [noun, number] = isInTurn ? [nounOf(controller.turns), turn] : ["Step", entry.step + 1];
      return html`<button
        class="dbg-entry"
        aria-current=${isPresent}
        data-present=${isPresent ? `${entries.length} ${entry.step}` : nothing}
        @click=${() => this.visit(entry.step)}
      >
        <small>${noun} ${number.toLocaleString("en")}</small>
        <span><code>${entry.name}</code> = <span class="bg-object">${entry.value}</span></span>
        <small>${nameAndLine(entry)}</small>
      </button>`;
    });
    return html`${beyondButton("earlier", entries[first - 1], this.visit)}
      <div class="dbg-entries">${rows}</div>
      ${beyondButton("later", entries[first + 3 * BLOCK], this.visit)}`;
  }
}

/** The write that the present statement makes, or else the last one that has been made. */
function presentIn(entries: readonly Entry[], present: number): number {
  const own = entries.findLastIndex(({ step }) => step === present);
  return own >= 0 ? own : entries.findLastIndex(({ shownFrom }) => shownFrom <= present);
}

/** A number has no fields, and a view's token may have no place. One of the two is enough. */
function merged(answers: readonly PromiseSettledResult<ValueHistory>[]): ValueHistory | Error {
  const found = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  if (found.length === 0) return (answers[0] as PromiseRejectedResult).reason as Error;
  // The items of a list are in both, under different names.
  const [first = [], second = []] = found.map(({ writes }) => writes);
  const keyOf = ({ step, value }: Entry): string => `${step} ${value}`;
  const known = new Set(first.map(keyOf));
  const others = second.filter((write) => !known.has(keyOf(write)));
  return {
    writes: [...first, ...others].sort(oldestFirst),
    isCut: found.some(({ isCut }) => isCut),
  };
}

function noteOn(history: Subject["history"]): TemplateResult | "" {
  if (!history) return html`<p>Looking through the run…</p>`;
  if (history instanceof Error) return html`<p>${history.message}</p>`;
  const { writes, isCut } = history;
  if (isCut) return html`<p>Only the last ${counted(writes.length, "write")} are listed.</p>`;
  return writes.length === 0 ? html`<p>Nothing is written to it in this run.</p>` : "";
}
