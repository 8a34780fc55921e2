import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { DiagramScene } from "../../../uml/picture/scene.js";
import type { RunDiagram } from "../../diagrams/formats.js";
import type { Sequence, SequenceChoices } from "../../diagrams/sequence.js";
import type { Moment } from "../../session.js";
import type { DebuggerController } from "../controller.js";
import type { Drawn } from "./diagram-drawing.js";
import type { RemoteSession } from "../sessions/remote-session.js";

const SCOPES = { call: "This call", line: "This line", run: "Whole run" } as const;
const MAX_DEPTH = 12;

/** What a diagram is drawn from. */
interface Request {
  readonly session: RemoteSession;
  readonly kind: RunDiagram["kind"];
  readonly moment: Moment;
  readonly choices: SequenceChoices;
}

/** A diagram of the run, in the place of the variables. It follows the reader's steps. */
export class DiagramPane {
  /** None while the variables are on show. */
  kind: RunDiagram["kind"] | undefined;
  private readonly choices: Record<RunDiagram["kind"], SequenceChoices> = {
    sequence: {},
    objects: {},
  };
  private request: Request | undefined;
  private result: Drawn | Error | undefined;
  private drawing: Promise<void> | undefined;
  private fits = false;

  constructor(
    private readonly controller: DebuggerController,
    private readonly onChange: () => void,
  ) {}

  show(kind: RunDiagram["kind"] | undefined): void {
    if (kind !== this.kind) this.request = this.result = undefined;
    this.kind = kind;
    this.onChange();
  }

  /** Draws again if the diagram no longer shows where the reader is. */
  follow(): void {
    const { kind, request, controller } = this;
    const { session, moment, isBusy, location } = controller;
    if (!kind || !session || !location || isBusy || this.drawing) return;
    const choices = this.choices[kind];
    const covers = request?.session === session && this.covers(request.moment, moment);
    if (!covers) this.draw({ session, kind, moment, choices });
    else if (request.choices !== choices) this.draw({ ...request, choices });
    else this.drawn?.mark(moment.step);
  }

  /** The diagram on show, once it is up to date. */
  async settled(): Promise<DiagramScene | undefined> {
    for (this.follow(); this.drawing; this.follow()) await this.drawing;
    return this.drawn?.scene;
  }

  template(): unknown {
    if (!this.kind) return nothing;
    const { drawn, result, controller } = this;
    const isShown = drawn && controller.location;
    const note = result instanceof Error ? result.message : controller.location && "Drawing…";
    return html`<div class="dbg-diagram" role="group" aria-label="Diagram">
      ${isShown ? this.controlsTemplate(drawn) : nothing}
      <div
        class="dbg-sheet ${this.fits ? "dbg-fitted" : ""}"
        tabindex="0"
        aria-busy=${this.drawing !== undefined || controller.isBusy}
      >
        ${isShown ? drawn.element : html`<p>${note ?? "There is no step to draw."}</p>`}
      </div>
    </div>`;
  }

  private get drawn(): Drawn | undefined {
    return this.result instanceof Error ? undefined : this.result;
  }

  /** A sequence stays while the reader moves inside it, or a click on a message would replace it. */
  private covers(drawnAt: Moment, { step, frame }: Moment): boolean {
    if (drawnAt.step === step && drawnAt.frame === frame) return true;
    const diagram = this.drawn?.diagram;
    if (diagram?.kind !== "sequence" || frame > 0 || drawnAt.step === step) return false;
    return step >= diagram.span.first && step <= diagram.span.last;
  }

  private draw(request: Request): void {
    const { session, kind, moment, choices } = request;
    const work = async (): Promise<Drawn> => {
      const [{ draw }, diagram] = await Promise.all([
        import("./diagram-drawing.js"),
        session.ask(kind, moment, choices),
      ]);
      return draw(diagram, (step) => this.controller.goTo(step));
    };
    this.request = request;
    this.drawing = work()
      .catch((error: Error) => error)
      .then((result) => {
        if (request === this.request) this.result = result;
        this.drawing = undefined;
        this.onChange();
      });
  }

  private choose(change: SequenceChoices): void {
    if (this.kind) this.choices[this.kind] = { ...this.choices[this.kind], ...change };
    this.onChange();
  }

  private controlsTemplate({ diagram, formats, save }: Drawn): TemplateResult {
    const { depth, exclude = [] } = this.choices[diagram.kind];
    const valueIn = ({ target }: Event): string => (target as HTMLSelectElement).value;
    const deepest = Math.max(depth ?? 1, Math.min(diagram.greatestDepth, MAX_DEPTH));
    const depths = Array.from({ length: deepest }, (_, index) => index + 1).map(
      (each) =>
        html`<option value=${each} .selected=${live(each === depth)}>Depth ${each}</option>`,
    );
    const toggle = (name: string): void =>
      this.choose({
        exclude: exclude.includes(name) ? exclude.filter((it) => it !== name) : [...exclude, name],
      });
    const classes = diagram.classes.map(
      (name) =>
        html`<label>
          <input
            type="checkbox"
            .checked=${live(!exclude.includes(name))}
            @change=${() => toggle(name)}
          />
          ${name}
        </label>`,
    );
    const saveAs = (event: Event): void => {
      save(valueIn(event)).catch(({ message }: Error) =>
        this.controller.say(`The diagram could not be saved. ${message}`),
      );
      (event.target as HTMLSelectElement).value = "";
    };
    const fit = (): void => {
      this.fits = !this.fits;
      this.onChange();
    };
    return html`<div class="dbg-diagram-controls">
      ${diagram.kind === "sequence" ? this.scopesTemplate(diagram) : nothing}
      <select
        aria-label="Depth"
        @change=${(event: Event) => this.choose({ depth: Number(valueIn(event)) || undefined })}
      >
        <option value="" .selected=${live(!depth)}>One page</option>
        ${depths}
      </select>
      <details>
        <summary>Classes</summary>
        <div>${classes}</div>
      </details>
      <button aria-pressed=${this.fits} @click=${fit}>Fit</button>
      <select aria-label="Save the diagram" @change=${saveAs}>
        <option value="">Save as…</option>
        ${formats.map((format) => html`<option>${format}</option>`)}
      </select>
    </div>`;
  }

  private scopesTemplate({ of }: Sequence): TemplateResult {
    const drawHere = (scope: Sequence["of"]): void => {
      this.request = undefined;
      this.choose({ of: scope });
    };
    const buttons = Object.entries(SCOPES).map(
      ([scope, name]) =>
        html`<button aria-pressed=${scope === of} @click=${() => drawHere(scope as Sequence["of"])}>
          ${name}
        </button>`,
    );
    return html`<div class="button-group" role="group" aria-label="What to draw">${buttons}</div>`;
  }
}
