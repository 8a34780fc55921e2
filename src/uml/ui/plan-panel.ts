import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as v from "valibot";
import { conform, listOf, objectOf } from "../../input/schema.js";
import { notify } from "../../ui/notice.js";
import { Store } from "../../ui/storage/store.js";
import { PLAN } from "../choosing/choices-file.js";
import { keyOf } from "../choosing/keys.js";
import {
  holds,
  PLAN_KINDS,
  VERBS,
  writtenFor,
  type PlannedClass,
  type PlannedLink,
} from "../choosing/plans.js";
import { withPlanRenamed } from "../choosing/renaming.js";
import { diagramOf } from "../diagram.js";
import type { DiagramState } from "./diagram-state.js";
import { selectTemplate, withValue } from "./form-parts.js";

/** What stands in the form. */
interface Draft {
  /** The id of its project. */
  readonly project: string;
  /** The name of the plan that it will replace. */
  readonly edited?: string;
  readonly plan: PlannedClass;
}

const BLANK: PlannedClass = { name: "", kind: "class", responsibility: "", members: "", links: [] };
const DRAFT = objectOf({ project: v.string(), edited: v.optional(v.string()), plan: PLAN });

/** A form for a planned class, and the list of those that were planned here. */
export class PlanPanel {
  private readonly drafts = new Store<readonly Draft[]>({
    name: "diagram-drafts",
    version: 1,
    description: "the class that you are planning",
    initial: [],
    read: (data) => conform(listOf(DRAFT), data),
  });

  constructor(private readonly state: DiagramState) {}

  template(): TemplateResult {
    const { plan, edited } = this.draft;
    const { plans } = this.state.choices.value;
    const objection = this.objectionTo(plan.name.trim());
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!objection) this.save();
    };
    return html`<form @submit=${submit}>
        <div class="uml-pair">
          <label
            >Name<input
              required
              pattern=".*\\S.*"
              autocomplete="off"
              .value=${live(plan.name)}
              @input=${withValue((name) => this.change({ name }))}
          /></label>
          ${selectTemplate("Kind", PLAN_KINDS, plan.kind, (kind) => this.change({ kind }))}
        </div>
        ${objection ? html`<p class="uml-warning" role="alert">${objection}</p>` : nothing}
        <label
          >Responsibility<textarea
            rows="2"
            placeholder="What does it know, and what does it do?"
            .value=${live(plan.responsibility)}
            @input=${withValue((responsibility) => this.change({ responsibility }))}
          ></textarea>
        </label>
        <label
          >Fields and methods, as code or as UML<textarea
            rows="3"
            spellcheck="false"
            placeholder="private List<Player> partners;&#10;+ hasWon(): boolean"
            .value=${live(plan.members)}
            @input=${withValue((members) => this.change({ members }))}
          ></textarea>
        </label>
        ${this.linksTemplate(plan.links)}
        <div class="uml-line">
          <button>${edited ? "Save changes" : "Add to the diagram"}</button>
          <button
            type="button"
            @click=${() => this.change({ links: [...plan.links, { verb: "has", other: "" }] })}
          >
            Add an arrow
          </button>
          ${edited ? html`<button type="button" @click=${() => this.fillWith(BLANK)}>Cancel</button>` : nothing}
        </div>
      </form>
      ${
        plans.length > 0
          ? html`<ul class="uml-classes" aria-label="Planned classes">
              ${plans.map((each) => this.rowTemplate(each))}
            </ul>`
          : nothing
      }`;
  }

  private get draft(): Draft {
    const project = this.state.project.id;
    return this.drafts.value.find((each) => each.project === project) ?? { project, plan: BLANK };
  }

  private set draft(draft: Draft) {
    const others = (all: readonly Draft[]): Draft[] =>
      all.filter(({ project }) => project !== draft.project);
    this.drafts.update((all) => (draft.plan === BLANK ? others(all) : [...others(all), draft]));
  }

  private change(changes: Partial<PlannedClass>): void {
    this.draft = { ...this.draft, plan: { ...this.draft.plan, ...changes } };
  }

  /** Puts another plan into the form. What was typed there and not saved can be had back. */
  private fillWith(plan: PlannedClass): void {
    const before = this.draft;
    const saved =
      this.state.choices.value.plans.find(({ name }) => name === before.edited) ?? BLANK;
    this.draft = { project: before.project, edited: plan.name || undefined, plan };
    if (JSON.stringify(before.plan) !== JSON.stringify(saved))
      notify("What you had typed was not saved.", { undo: () => (this.draft = before) });
  }

  private objectionTo(name: string): string | undefined {
    if (name === this.draft.edited) return undefined;
    if (this.state.choices.value.plans.some((plan) => plan.name === name))
      return `${name} is planned already. To change it, choose Edit below.`;
    return undefined;
  }

  private save(): void {
    const { state } = this;
    const { project, edited, plan: typed } = this.draft;
    const name = typed.name.trim();
    const plan = { ...typed, name, links: typed.links.filter(({ other }) => other) };
    const choices = state.choices.value;
    const index = choices.plans.findIndex((each) => each.name === edited);
    const plans = index < 0 ? [...choices.plans, plan] : choices.plans.with(index, plan);
    // Once a class is written, its name in other plans means that class and not its plan.
    const isRenamed = edited && !writtenFor(state.project.model, { ...plan, name: edited });
    const { ticks, ...rest } = isRenamed
      ? withPlanRenamed({ ...choices, plans }, edited, name)
      : { ...choices, plans };
    const key = keyOf(plan);
    state.choose({ ...rest, ticks: ticks[key] === false ? { ...ticks, [key]: true } : ticks });
    this.draft = { project, plan: BLANK };
  }

  private linksTemplate(links: readonly PlannedLink[]): TemplateResult[] {
    const classes = diagramOf(this.state.whole.value)
      .boxes.map(({ of, title }) => [keyOf(of), title] as const)
      .sort(([, a], [, b]) => a.localeCompare(b));
    return links.map((link, index) => {
      const change = (changes: Partial<PlannedLink>): void =>
        this.change({ links: links.with(index, { ...link, ...changes }) });
      const end = html`<input
          aria-label="Role"
          placeholder="role, such as tokens"
          .value=${live(link.role ?? "")}
          @input=${withValue((role) => change({ role }))}
        />
        ${selectTemplate("Multiplicity", ["1", "0..1", "*"], link.multiplicity ?? "1", (multiplicity) => change({ multiplicity }))}`;
      return html`<div class="uml-link" role="group" aria-label="Arrow ${index + 1}">
        ${selectTemplate("How", VERBS, link.verb, (verb) => change({ verb }))}
        ${selectTemplate("Other class", [["", "which class?"], ...classes], link.other, (other) => change({ other }))}
        <button
          type="button"
          aria-label="Remove this arrow"
          @click=${() => this.change({ links: links.toSpliced(index, 1) })}
        >
          ×
        </button>
        ${holds(link) ? end : nothing}
      </div>`;
    });
  }

  private rowTemplate(plan: PlannedClass): TemplateResult {
    const { state } = this;
    const remove = (): void => {
      const plans = state.choices.value.plans.filter(({ name }) => name !== plan.name);
      state.choose({ plans }, `Removed the planned class ${plan.name}`);
    };
    return html`<li class="uml-row">
      <span
        >${plan.name}${writtenFor(state.project.model, plan) ? " (in the code already)" : ""}</span
      >
      <button aria-label="Edit ${plan.name}" @click=${() => this.fillWith(plan)}>Edit</button>
      <button aria-label="Remove ${plan.name}" @click=${remove}>Remove</button>
    </li>`;
  }
}
