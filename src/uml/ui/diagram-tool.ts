import { effect, signal } from "@preact/signals-core";
import { html, nothing, render, type TemplateResult } from "lit-html";
import { counted } from "../../moldable/label.js";
import { DETAILS } from "../model.js";
import { codeTemplate } from "./code-panel.js";
import { DiagramState, type Reviewer } from "./diagram-state.js";
import { formatsFor, noteOnPdf } from "./downloads.js";
import { selectTemplate } from "./form-parts.js";
import { PlanPanel } from "./plan-panel.js";
import type { Project } from "./projects.js";
import { settingsTemplate } from "./settings-panel.js";
import { fromDrop } from "./own-code.js";
import { classListTemplate } from "./class-list.js";
import { Viewport } from "./viewport.js";

const PANELS = {
  own: "Your code",
  classes: "Choose classes",
  plan: "Plan a class",
  settings: "Settings",
  inspector: "Inspect",
};
const DETAIL_NAMES = { overview: "Overview", public: "Public", design: "Design", all: "All" };
const MAX_WARNINGS = 5;

type Panel = keyof typeof PANELS;

/** The diagram tool, opened on the first of some projects. */
export function diagramTool(
  projects: readonly [Project, ...Project[]],
  reviewer?: Reviewer,
): HTMLElement {
  return new DiagramTool(projects, reviewer).element;
}

class DiagramTool {
  readonly element = Object.assign(document.createElement("div"), { className: "uml-tool" });
  private readonly state: DiagramState;
  private readonly viewport = new Viewport({
    choose: (id) => void this.inspect(id),
    move: (id, way) => this.state.move(id, way),
  });
  private readonly plans: PlanPanel;
  private readonly unfolded = signal<readonly string[]>([]);
  private readonly panel = signal<Panel>();
  private readonly inspector = signal<HTMLElement>();

  constructor(projects: readonly [Project, ...Project[]], reviewer?: Reviewer) {
    this.state = new DiagramState(projects, reviewer);
    this.plans = new PlanPanel(this.state);
    effect(() => void render(this.template(), this.element));
    this.state.drawn.subscribe((drawn) => drawn && this.viewport.show(drawn));
    this.state.projects.current.subscribe(
      () => this.panel.value === "inspector" && void this.inspect(),
    );
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      this.element.addEventListener(type, (event) => this.onDrag(event));
    }
  }

  private onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.element.classList.toggle("is-target", event.type === "dragover");
    if (event.type === "drop") void this.state.openOwnCode(fromDrop(event.dataTransfer));
  }

  /** Opens a class in the inspector, or without an id the whole model. One with hints shows those. */
  private async inspect(id?: string, view?: string): Promise<void> {
    const [{ explore }, { ClassModel }] = await Promise.all([
      import("../../inspector/ui/explore.js"),
      import("../class-model.js"),
    ]);
    const { remarks } = this.state.project;
    // The tool stands on a page that lies one folder below the top of the site.
    const notebook = new URL("..", document.baseURI).href;
    const { whole, compared } = this.state;
    const isRemoved = id && !whole.value.classes.some((box) => box.id === id);
    const model = new ClassModel(
      (isRemoved ? compared : whole).value,
      remarks && { remarks, notebook },
    );
    if (id && remarks?.some(({ classId }) => classId === id)) view ??= "Review";
    this.inspector.value = explore(model.cardOf(id ?? "") ?? model, { view });
    this.viewport.mark(id);
    this.open("inspector");
  }

  /** On a narrow screen, a panel stands below the diagram, where it would open unseen. */
  private open(panel: Panel): void {
    this.panel.value = panel;
    this.element.querySelector(".uml-panel")?.scrollIntoView({ block: "nearest" });
  }

  private toggle(panel: Panel): void {
    this.viewport.mark(undefined);
    if (this.panel.value === panel) this.panel.value = undefined;
    else if (panel === "inspector") void this.inspect();
    else this.open(panel);
  }

  private template(): TemplateResult {
    const { state, viewport } = this;
    const panel = this.panel.value;
    const hints = state.drawn.value?.project.remarks?.length ?? 0;
    const panels: Record<Panel, () => unknown> = {
      own: () => codeTemplate(state),
      classes: () => classListTemplate(state, this.unfolded),
      plan: () => this.plans.template(),
      settings: () => settingsTemplate(state),
      inspector: () => this.inspector.value,
    };
    return html`${this.barTemplate()}${this.alertsTemplate()}
      <div class="uml-body">
        <div class="uml-canvas" aria-busy=${state.activity.value !== undefined}>
          ${state.drawn.value ? viewport.element : nothing}
          ${hints > 0 ? html`<button class="uml-hints" @click=${() => this.inspect(undefined, "Review")}>${counted(hints, "hint")}</button>` : nothing}
        </div>
        ${panel ? html`<section class="uml-panel" data-panel=${panel} aria-label=${PANELS[panel]}>${panels[panel]()}</section>` : nothing}
      </div>
      ${this.footTemplate()}`;
  }

  private barTemplate(): TemplateResult {
    const { state } = this;
    const { detail, packages } = state.choices.value;
    const { projects, project } = state;
    const names = projects.all.value.map(({ id, name }) => [id, name] as const);
    return html`<div class="uml-line">
      ${selectTemplate("Project", names, project.id, (id) => projects.open(id))}
      <span class="button-group" role="group" aria-label="Detail">
        ${DETAILS.map((each) => html`<button aria-pressed=${each === detail} @click=${() => state.choose({ detail: each })}>${DETAIL_NAMES[each]}</button>`)}
      </span>
      <button aria-pressed=${packages} @click=${() => state.choose({ packages: !packages })}>
        Packages
      </button>
      <button ?disabled=${!state.isChanged} @click=${() => state.reset()}>Reset</button>
      <span class="uml-line uml-end">
        ${(Object.keys(PANELS) as Panel[]).map((each) => html`<button aria-pressed=${each === this.panel.value} @click=${() => this.toggle(each)}>${PANELS[each]}</button>`)}
      </span>
    </div>`;
  }

  private footTemplate(): TemplateResult {
    const { state, viewport } = this;
    const drawn = state.drawn.value;
    const activity = state.activity.value;
    const hint = "Click or drag a class, or drop your own folder here.";
    const note = noteOnPdf(drawn);
    // The buttons come first, so that no text that changes moves them away under a click.
    return html`<div class="uml-line uml-foot">
        <span class="uml-line uml-zoom">
          <button data-repeats aria-label="Zoom in" @click=${() => viewport.magnify(1)}>+</button>
          <button data-repeats aria-label="Zoom out" @click=${() => viewport.magnify(-1)}>−</button>
          <button @click=${() => viewport.showAll()}>Show all</button>
        </span>
        <span class="uml-line" role="group" aria-label="Download">
          Download
          ${Object.entries(formatsFor(drawn)).map(([name, save]) => html`<button ?disabled=${!drawn} @click=${() => state.withLatest(`Making the ${name}…`, save)}>${name}</button>`)}
        </span>
        <span class="uml-status" role="status">${activity ?? state.project.summary ?? hint}</span>
      </div>
      ${note ? html`<p class="uml-note">${note}</p>` : nothing}`;
  }

  /** They stand above the diagram, as its foot lies below the fold of a laptop's screen. */
  private alertsTemplate(): TemplateResult {
    const { warnings } = this.state;
    const failure = this.state.failure.value;
    const more = warnings.length - MAX_WARNINGS;
    return html`<div role="alert" class="uml-alerts">
      ${failure ? html`<p class="uml-failure">${failure}</p>` : nothing}
      ${warnings.slice(0, MAX_WARNINGS).map((warning) => html`<p class="uml-warning">${warning}</p>`)}
      ${more > 0 ? html`<p class="uml-warning">and ${more} more</p>` : nothing}
    </div>`;
  }
}
