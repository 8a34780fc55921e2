import { computed, effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { nameAndLine, type Files } from "../../../debugger/program.js";
import { draw } from "../../../debugger/ui/panes/diagram-drawing.js";
import { WorkerSession } from "../../../debugger/ui/sessions/worker-session.js";
import { choice, slider } from "../../../ui/controls.js";
import { drawn, signalFigure } from "../../../ui/figure.js";
import { programOf, reachablePart, type Places, type Scenario } from "../scenario.js";
import { diagramTemplate, latestOf } from "./diagram-figure.js";

const DEPTHS = { min: 1, max: 4 };

/** Three figures on one recorded run: its program, a sequence diagram and an object diagram. */
export class RunFigures {
  private readonly chosen = signal(0);
  private readonly call = signal<string>();
  private readonly depth = signal(2);
  /** The title of one of the scenario's moments, or the step of a message that was clicked. */
  private readonly moment = signal<string | number>();
  private readonly sessions: readonly WorkerSession[];

  constructor(
    private readonly scenarios: readonly Scenario[],
    private readonly library: Files,
  ) {
    this.sessions = scenarios.map((each) => new WorkerSession(programOf(each, library)));
  }

  /** The choice of a move, with its board and its program. */
  program(): HTMLElement {
    const titles = this.scenarios.map(({ title }) => title);
    const choose = (title: string): void => {
      // A step of one run means nothing in another.
      if (typeof this.moment.value === "number") this.moment.value = undefined;
      this.chosen.value = titles.indexOf(title);
    };
    return signalFigure(
      "knobs",
      () =>
        html`<div class="pair narrow">
          ${drawn(this.scenario.board, "The board before the move")}
          <div class="knobs">
            ${choice("Move", titles, this.scenario.title, choose)}
            <div class="bg-pre program" .textContent=${this.scenario.code}></div>
          </div>
        </div>`,
    );
  }

  /** The sequence diagram of one call. A click on a message chooses the moment of the objects. */
  sequence(): HTMLElement {
    const call = computed(() => this.call.value ?? firstOf(this.scenario.calls));
    const latest = latestOf(async () => {
      const { session, scenario } = this;
      const choices = { of: "call", depth: this.depth.value, exclude: scenario.leavesOut } as const;
      const moment = await session.ask("follow", scenario.calls[call.value] ?? []);
      const sequence = await session.ask("sequence", moment, choices);
      return draw(sequence, (step) => (this.moment.value = step));
    });
    effect(() => {
      const moment = this.moment.value;
      latest.value.result?.mark(typeof moment === "number" ? moment : -1);
    });
    return signalFigure(
      "knobs",
      () =>
        html`${choice("Draw", Object.keys(this.scenario.calls), call.value, (title) => (this.call.value = title))}
        ${slider("Depth", this.depth.value, DEPTHS, (depth) => (this.depth.value = depth))}
        ${diagramTemplate("The sequence diagram", latest.value, ({ element }) => element)}`,
    );
  }

  /** The object diagram of one moment, from the variables of the program. */
  objects(): HTMLElement {
    const moment = computed(() => this.moment.value ?? firstOf(this.scenario.moments));
    const latest = latestOf(async () => {
      const { session, scenario } = this;
      const place = moment.value;
      const { step } =
        typeof place === "number"
          ? { step: place }
          : await session.ask("follow", scenario.moments[place] ?? []);
      const stack = await session.ask("stackAt", step);
      const choices = { depth: 2, include: scenario.shows };
      const objects = await session.ask("objects", { step, frame: stack.length - 1 }, choices);
      const { files } = programOf(scenario, this.library);
      const caption = stack.slice(0, 1).map((site) => {
        const line = files[site.file]?.split("\n")[site.line - 1]?.trim();
        return html`The run stands at ${nameAndLine(site)}: <code>${line}</code>`;
      });
      return { diagram: await draw(reachablePart(objects), () => {}), caption };
    });
    return signalFigure(
      "knobs",
      () =>
        html`${choice("Moment", Object.keys(this.scenario.moments), String(moment.value), (title) => (this.moment.value = title))}
          ${diagramTemplate("The object diagram", latest.value, ({ diagram }) => diagram.element)}
          <p role="status">${latest.value.result?.caption}</p>`,
    );
  }

  private get scenario(): Scenario {
    return this.scenarios[this.chosen.value] as Scenario;
  }

  private get session(): WorkerSession {
    return this.sessions[this.chosen.value] as WorkerSession;
  }
}

function firstOf(places: Places): string {
  return Object.keys(places)[0] ?? "";
}
