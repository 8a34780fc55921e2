import { html, nothing, type TemplateResult } from "lit-html";
import type { Item, Message } from "../../diagrams/messages.js";
import { callText } from "../../diagrams/sequence-rows.js";
import type { DebuggerController } from "../controller.js";
import { panelTemplate } from "../layout/panel.js";
import { LatestAnswer } from "../sessions/latest-answer.js";
import { nounOf } from "./noun.js";

/** So many levels are open until the reader folds them. */
const OPEN_LEVELS = 2;

/** The calls of the present turn, or of a run without turns. It unfolds to the present step. */
export class CallTree {
  private readonly items: LatestAnswer<Item[]>;
  /** Whether the reader has opened or folded a call. */
  private readonly chosen = new WeakMap<Message, boolean>();

  constructor(
    private readonly controller: DebuggerController,
    private readonly onChange: () => void,
  ) {
    this.items = new LatestAnswer(onChange);
  }

  template(): TemplateResult {
    const { session, overview, turns, turnIndex, location } = this.controller;
    if (!session || !overview || !location) return panelTemplate("Calls", nothing);
    const index = Math.max(0, turnIndex);
    const turn = turns.list[index];
    const stretch = turn ?? { step: overview.beginning, end: overview.steps };
    const items = this.items.request([session, turn], () => session.ask("callTree", stretch));
    const note =
      items instanceof Error ? items.message : items ? "No method is called." : "Reading…";
    const hasCalls = Array.isArray(items) && items.length > 0;
    return panelTemplate("Calls", hasCalls ? this.listTemplate(items, 1) : html`<p>${note}</p>`, {
      heading: turn
        ? `The calls of ${nounOf(turns).toLowerCase()} ${index + 1}`
        : "The calls of the run",
    });
  }

  private listTemplate(items: readonly Item[], level: number): TemplateResult {
    const rows = items.map((item) =>
      item.kind === "message"
        ? this.callTemplate(item, level)
        : html`<li>
            <small>round ${item.number} of ${item.of.toLocaleString("en")}</small>
            ${this.listTemplate(item.items, level)}
          </li>`,
    );
    return html`<ul class="dbg-calls">
      ${rows}
    </ul>`;
  }

  private callTemplate(call: Message, level: number): TemplateResult {
    const { moment, choices } = this.controller;
    const holdsPresent = (item: Item): boolean =>
      item.kind === "round"
        ? item.items.some(holdsPresent)
        : item.step <= moment.step && moment.step <= item.lastStep;
    const isUsuallyOpen = level < OPEN_LEVELS && !choices.steppedOver?.includes(call.to.type);
    const isOpen = this.chosen.get(call) ?? (isUsuallyOpen || holdsPresent(call));
    const isPresent = holdsPresent(call) && !(isOpen && call.items.some(holdsPresent));
    const toggle = (): void => {
      this.chosen.set(call, !isOpen);
      this.onChange();
    };
    const fold = html`<button
      class="bg-fold"
      aria-label="Calls in ${call.name}"
      aria-expanded=${isOpen}
      data-repeats
      @click=${toggle}
    ></button>`;
    const outcome = call.thrown === undefined ? call.result : `throws ${call.thrown}`;
    return html`<li>
      <div class="dbg-row" data-present=${isPresent ? call.step : nothing}>
        ${call.items.length > 0 ? fold : html`<span class="bg-fold"></span>`}
        <button aria-current=${isPresent} @click=${() => this.controller.goTo(call.step)}>
          <span class="bg-other">${call.to.name ?? call.to.type}</span>
          <code>${callText(call)}</code>
          ${outcome ? html`<span class="bg-${call.thrown ? "error" : "object"}">→ ${outcome}</span>` : ""}
        </button>
      </div>
      ${isOpen && call.items.length > 0 ? this.listTemplate(call.items, level + 1) : nothing}
    </li>`;
  }
}
