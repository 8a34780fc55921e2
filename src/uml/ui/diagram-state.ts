import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { within } from "../../input/input-error.js";
import type { Point } from "../../moldable/drawing.js";
import { counted } from "../../moldable/label.js";
import { notify } from "../../ui/notice.js";
import { adviceOnFonts } from "../advice.js";
import { FARTHEST_PLACE, fromChoicesFile } from "../choosing/choices-file.js";
import {
  chosen,
  DEFAULT_CHOICES,
  extended,
  fittedTo,
  pinsIn,
  type Choices,
} from "../choosing/choices.js";
import { keyOf } from "../choosing/keys.js";
import { contentsOf, recognise } from "../choosing/project-choices.js";
import { compare } from "../compare.js";
import { diagramOf, type Diagram } from "../diagram.js";
import type { Model } from "../model.js";
import type { DiagramScene, Places } from "../picture/scene.js";
import { fromJson } from "../reading/saved-model.js";
import type { Remark } from "../remark.js";
import { ChoiceStore } from "./choice-store.js";
import type { OwnCode } from "./own-code.js";
import { Projects, type Project } from "./projects.js";
import { worker } from "./worker-client.js";

/** A diagram at each stage of its making. */
export interface DrawnDiagram {
  readonly project: Project;
  readonly choices: Choices;
  readonly model: Model;
  readonly diagram: Diagram;
  readonly pins: Places;
  readonly scene: DiagramScene;
}

/** Makes remarks on the reader's own code, whose model has just been read. */
export type Reviewer = (code: OwnCode, model: Model) => Promise<Remark[]>;

/** The project that is open, the reader's choices, and the diagram that they make. */
export class DiagramState {
  readonly projects: Projects;
  readonly store = new ChoiceStore();
  private readonly stored = computed(() => this.store.of(this.project)?.choices);
  readonly choices = computed(() => {
    const { model, older, start = DEFAULT_CHOICES } = this.project;
    return this.stored.value ? fittedTo(model, this.stored.value, older?.model) : start;
  });
  /** Every class of the open project, drawn or not, and those that the reader has planned. */
  readonly whole = computed(() => extended(this.project.model, this.choices.value));
  /** The same, with the classes and members that only the older code of a comparison has. */
  readonly compared = computed(() => {
    const { older } = this.project;
    return older ? compare(older.model, this.whole.value, "all") : this.whole.value;
  });
  readonly drawn = signal<DrawnDiagram>();
  /** What is being done, while something is. */
  readonly activity = signal<string>();
  readonly failure = signal<string>();
  /** While a layout is under way, it ends when the latest choices are drawn. */
  private drawing?: Promise<void>;

  constructor(
    ours: readonly [Project, ...Project[]],
    private readonly reviewer?: Reviewer,
  ) {
    this.projects = new Projects(ours);
    effect(() => {
      const [project, choices] = [this.project, this.choices.value];
      this.drawing ??= untracked(() => this.draw(project, choices));
    });
  }

  get project(): Project {
    return this.projects.current.value;
  }

  /** Whether there is anything to reset. */
  get isChanged(): boolean {
    return JSON.stringify(this.choices.value) !== JSON.stringify(this.firstChoices);
  }

  /** What the reader should know about the code or the picture. */
  get warnings(): string[] {
    const { project } = this;
    const scene = this.drawn.value?.scene;
    return [
      ...(project.start && project.older ? ["A reload ends this comparison."] : []),
      ...(project.warnings ?? []),
      ...adviceOnFonts(scene ? [scene] : []),
    ];
  }

  /** Reads the reader's own code and opens it. If that fails, all stays as it was. */
  openOwnCode(code: Promise<OwnCode>): Promise<void> {
    return this.attempt("Reading the code…", async () => {
      const { warnings: faults, ...read } = await modelOf(await code);
      const warnings = [...faults];
      const remarks = await this.reviewer?.(await code, read.model).catch((error: Error) => {
        warnings.push(`The code is drawn, but has no review: ${error.message}`);
        return undefined;
      });
      const contents = contentsOf(read.model);
      const all = this.projects.all.value;
      const isOwn = ({ id }: Pick<Project, "id">): boolean =>
        !all.some((each) => each.id === id && each.start);
      const known = recognise({ ...read, contents }, [...all, ...this.store.all].filter(isOwn));
      const id = known?.id ?? `${read.name} ${Date.now()}`;
      const earlier = all.find((each) => each.id === id);
      const name = this.projects.freeName(read.name, id);
      this.open({ ...read, id, name, contents, warnings, remarks, older: earlier?.older });
      if (earlier)
        notify(`This is a new version of ${earlier.name}.`, { undo: () => this.open(earlier) });
    });
  }

  /** Marks what has changed since some older code, or since a model that was saved as JSON. */
  compareWith(older: Promise<OwnCode> | File): Promise<void> {
    const { project } = this;
    return this.attempt("Reading the older code…", async () => {
      if (older instanceof File)
        return this.open({
          ...project,
          older: { name: older.name, model: await readFile(older, fromJson) },
        });
      const { name, model, warnings } = await modelOf(await older);
      this.open({ ...project, older: { name, model } });
      for (const warning of warnings.slice(0, 1)) notify(`In the older code, ${warning}.`);
    });
  }

  /** Shows a project, in place of any other version of it. Its choices follow it as it changes. */
  open(project: Project): void {
    batch(() => {
      this.projects.put(project);
      this.projects.open(project.id);
      const choices = this.store.of(project)?.choices;
      if (choices) this.store.set(project, choices);
    });
  }

  /** Takes the open project off the list. Its choices wait for it to come again. */
  close(): void {
    const { project } = this;
    this.projects.remove(project);
    notify(`Removed ${project.name} from the list.`, { undo: () => this.open(project) });
  }

  /** Changes some choices. Where that loses work, `what` says what happened, and it can be undone. */
  choose(changes: Partial<Choices>, what?: string): void {
    const choices = { ...this.choices.value, ...changes };
    if (what) this.store.replace(this.project, choices, what);
    else this.store.set(this.project, choices);
  }

  /** Takes all choices from a file. */
  loadChoices(file: File): Promise<void> {
    return this.attempt("Reading the choices…", async () => {
      const choices = await readFile(file, fromChoicesFile);
      this.store.replace(this.project, choices, `Took the choices in ${file.name}`);
    });
  }

  /** Moves a box by some way, and keeps it there. */
  move(id: string, [dx, dy]: Point): void {
    const { model, scene } = this.drawn.value ?? {};
    const box = model?.classes.find((each) => each.id === id);
    const { places } = this.choices.value;
    const [x, y] = (box && places[keyOf(box)]) ?? scene?.places?.[id] ?? [];
    if (!box || x === undefined || y === undefined) return;
    const near = (value: number): number =>
      Math.round(Math.max(-FARTHEST_PLACE, Math.min(FARTHEST_PLACE, value)));
    this.choose({ places: { ...places, [keyOf(box)]: [near(x + dx), near(y + dy)] } });
  }

  /** Goes back to the first choices. Planned classes are the reader's own work, and stay. */
  reset(): void {
    const { project } = this;
    this.store.replace(project, this.firstChoices, `Reset the choices for ${project.name}`);
  }

  private get firstChoices(): Choices {
    return { ...(this.project.start ?? DEFAULT_CHOICES), plans: this.choices.value.plans };
  }

  /** Does something with the diagram once it shows the latest choices, such as a title just typed. */
  async withLatest(activity: string, work: (drawn: DrawnDiagram) => Promise<void>): Promise<void> {
    await this.drawing;
    const drawn = this.drawn.value;
    if (drawn) await this.attempt(activity, () => work(drawn));
  }

  /** Does some work, and shows meanwhile what it is, and afterwards why it failed if it did. */
  private async attempt(activity: string, work: () => Promise<void>): Promise<void> {
    this.activity.value = activity;
    this.failure.value = undefined;
    await work().catch((error: Error) => (this.failure.value = error.message));
    if (this.activity.value === activity) this.activity.value = undefined;
  }

  /** Choices made during a layout wait for it, and are then drawn together. */
  private async draw(project: Project, choices: Choices): Promise<void> {
    await this.attempt("Drawing…", async () => {
      const older = project.older?.model;
      const model = chosen(this.whole.value, choices, { older });
      const diagram = diagramOf(model, { ...choices, title: choices.title ?? project.name });
      const pins = pinsIn(model, choices);
      const ready = choices === project.start && !older ? project.scene : undefined;
      try {
        const scene = ready ?? (await worker().layOut(diagram, pins));
        this.drawn.value = { project, choices, model, diagram, pins, scene };
      } catch (error) {
        this.drawn.value = undefined;
        throw error;
      }
    });
    const isStale = project !== this.project || choices !== this.choices.value;
    if (isStale) await this.draw(this.project, this.choices.value);
    else this.drawing = undefined;
  }
}

async function modelOf({
  name,
  sources,
  summary,
  omissions,
}: OwnCode): Promise<Required<Pick<Project, "name" | "model" | "summary" | "warnings">>> {
  const { model, warnings } = await worker().read(sources);
  const count = model.classes.filter(({ external }) => !external).length;
  if (count === 0) {
    const remedy = "choose TypeScript, JavaScript, Java or C++ that declares one";
    throw new Error(`${name}: no classes found in ${summary}; ${remedy}`);
  }
  const read = `Read ${counted(count, "class")} from ${summary}.`;
  return { name, model, warnings, summary: [read, ...omissions].join(" ") };
}

async function readFile<Content>(file: File, read: (text: string) => Content): Promise<Content> {
  const { decodeText } = await import("../../input/decode-text.js");
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  return within(file.name, () => read(text));
}
