import type { Signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { groupBy } from "../../moldable/collections.js";
import type { Classifier, Member } from "../model.js";
import { describeMember } from "../notation.js";
import { chosen } from "../choosing/choices.js";
import { keyOf } from "../choosing/keys.js";
import type { DiagramState } from "./diagram-state.js";

/** A checkbox for each class, and under each class that is unfolded one for each of its members. */
export function classListTemplate(
  state: DiagramState,
  unfolded: Signal<readonly string[]>,
): TemplateResult {
  const whole = state.compared.value;
  const older = state.project.older?.model;
  const choices = state.choices.value;
  const setChecked = (keys: readonly string[], isOn: (key: string) => boolean): void =>
    state.choose({
      ticks: { ...choices.ticks, ...Object.fromEntries(keys.map((key) => [key, isOn(key)])) },
    });
  const checkbox = (key: string, isOn: boolean, text: string): TemplateResult =>
    html`<label
      ><input
        type="checkbox"
        .checked=${live(isOn)}
        @change=${() => setChecked([key], () => !isOn)}
      />${text}</label
    >`;
  const allKeys = whole.classes.map((box) => keyOf(box));

  const ownsBox = (box: Classifier, { name }: Member): unknown => {
    const arrow = whole.relations.find(({ from, role }) => from === box.id && role === name);
    if (!arrow || arrow.change === "removed") return nothing;
    const compositions = { ...choices.compositions, [keyOf(box, name)]: !arrow.composition };
    return html`<label class="uml-owns" title="A composition, drawn with a diamond"
      ><input
        type="checkbox"
        aria-label="${box.name} owns ${name}"
        .checked=${live(!!arrow.composition)}
        @change=${() => state.choose({ compositions })}
      />owns</label
    >`;
  };

  const membersOf = (box: Classifier): TemplateResult => {
    const ticks = { ...choices.ticks, [keyOf(box)]: true };
    const { classes, relations } = chosen(state.whole.value, { ...choices, ticks }, { older });
    const isShown = (member: Member): boolean =>
      classes.some(
        ({ id, members }) => id === box.id && members.some(({ name }) => name === member.name),
      ) || relations.some(({ from, role }) => from === box.id && role === member.name);
    const near = whole.relations.filter(
      ({ from, to, kind }) => (from === box.id || to === box.id) && kind !== "dependency",
    );
    const nearIds = new Set([box.id, ...near.flatMap(({ from, to }) => [from, to])]);
    const nearKeys = new Set(
      whole.classes.filter(({ id }) => nearIds.has(id)).map((each) => keyOf(each)),
    );
    return html`<ul class="uml-members" aria-label="Members of ${box.name}">
      ${box.members.map((member) => html`<li class="uml-row">${checkbox(keyOf(box, member.name), isShown(member), describeMember(member))}${ownsBox(box, member)}</li>`)}
      <li>
        <button @click=${() => setChecked(allKeys, (key) => nearKeys.has(key))}>
          Only ${box.name} and its neighbours
        </button>
      </li>
    </ul>`;
  };
  const rowOf = (box: Classifier): TemplateResult => {
    const key = keyOf(box);
    const isUnfolded = unfolded.value.includes(key);
    const fold = (): void => {
      const others = unfolded.value.filter((each) => each !== key);
      unfolded.value = isUnfolded ? others : [...others, key];
    };
    return html`<li>
      <div class="uml-row">
        ${checkbox(key, choices.ticks[key] !== false, box.name)}
        <button aria-expanded=${isUnfolded} aria-label="Members of ${box.name}" @click=${fold}>
          ${box.members.length}
        </button>
      </div>
      ${isUnfolded ? membersOf(box) : nothing}
    </li>`;
  };

  const groupOf = (box: Classifier): string => {
    if (box.change === "removed") return "Removed";
    return box.external ? "From libraries" : box.planned ? "Planned" : (box.package ?? "");
  };
  const byName = whole.classes.toSorted((a, b) => a.name.localeCompare(b.name));
  const groups = [...groupBy(byName, groupOf)].sort(([a], [b]) => Number(!!a) - Number(!!b));
  return html`<div class="uml-line">
      <button @click=${() => setChecked(allKeys, () => true)}>All</button>
      <button @click=${() => setChecked(allKeys, () => false)}>None</button>
    </div>
    ${groups.map(
      ([name, classes]) =>
        html`${name ? html`<div class="uml-group">${name}</div>` : nothing}
          <ul class="uml-classes">
            ${classes.map(rowOf)}
          </ul>`,
    )}`;
}
