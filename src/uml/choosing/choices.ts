// What a reader has chosen for a diagram: on the page, or in a file that the page saved.
import { withoutEmpty } from "../../moldable/collections.js";
import type { Point } from "../../moldable/drawing.js";
import { compare } from "../compare.js";
import type { Classifier, Detail, Member, Model, Relation } from "../model.js";
import type { Places } from "../picture/scene.js";
import {
  abstracted,
  keeping,
  keepingMembers,
  unlessNamedBy,
  type Selection,
} from "../selection.js";
import { isKeyIn, keyOf, keysAmong } from "./keys.js";
import { withPlans, type PlannedClass } from "./plans.js";

type ByKey<Value> = Readonly<Record<string, Value>>;

/** The choices for one project. Classes and members are named by their keys. */
export interface Choices {
  readonly title?: string;
  readonly detail: Detail;
  readonly packages: boolean;
  /** The classes and members whose checkbox was set or cleared. */
  readonly ticks: ByKey<boolean>;
  /** Patterns for members, as `--exclude-members` takes them. */
  readonly excludeMembers: readonly string[];
  /** The fields that are said to own what they hold, or not to. */
  readonly compositions: ByKey<boolean>;
  /** The boxes that were dragged, and where to. */
  readonly places: ByKey<Point>;
  readonly plans: readonly PlannedClass[];
}

/** The choices before any is made. */
export const DEFAULT_CHOICES: Choices = {
  detail: "design",
  packages: false,
  ticks: {},
  excludeMembers: [],
  compositions: {},
  places: {},
  plans: [],
};

/** Choices for the code as it is now, in which classes may have moved and plans been written. */
export function fittedTo(model: Model, choices: Choices, older?: Model): Choices {
  const compared = older ? compare(older, model, "overview").classes : [];
  const removed = compared.filter(({ change }) => change === "removed");
  // A plan such as "Game rules" would else be taken for a member of the class Game.
  const spaced = choices.plans.filter(({ name }) => name.includes(" "));
  const keyFor = keysAmong(model.classes);
  const stays = (key: string): boolean => [...removed, ...spaced].some((box) => isKeyIn(box, key));
  return rekeyed(choices, (key) => (stays(key) ? key : keyFor(key)));
}

/** Choices with other keys. Where two become one, that which kept its key counts. */
export function rekeyed(choices: Choices, keyFor: (key: string) => string): Choices {
  const moved = <Value>(values: ByKey<Value>): ByKey<Value> =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [keyFor(key), values[keyFor(key)] ?? value]),
    );
  return {
    ...choices,
    ticks: moved(choices.ticks),
    compositions: moved(choices.compositions),
    places: moved(choices.places),
    plans: choices.plans.map((plan) => ({
      ...plan,
      links: plan.links.map((link) => ({ ...link, other: keyFor(link.other) })),
    })),
  };
}

/** A model with all that the reader has added to it: planned classes and compositions. */
export function extended(model: Model, { plans, compositions }: Choices): Model {
  const whole = withPlans(model, plans);
  const byId = new Map(whole.classes.map((box) => [box.id, box]));
  const asTicked = (relation: Relation): Relation => {
    const { from, role } = relation;
    const holder = byId.get(from);
    const composition = holder && role ? compositions[keyOf(holder, role)] : undefined;
    return composition === undefined ? relation : withoutEmpty({ ...relation, composition });
  };
  return { ...whole, relations: whole.relations.map(asTicked) };
}

/** What is drawn of an extended model. A checkbox overrules the detail and the patterns, either way. */
export function chosen(
  model: Model,
  { detail, ticks, excludeMembers }: Choices,
  { older, ...selection }: Selection & { readonly older?: Model } = {},
): Model {
  const whole = older ? compare(older, model, detail) : model;
  const passes = unlessNamedBy(excludeMembers);
  const wanted = keepingMembers(
    keeping(whole, (box) => ticks[keyOf(box)] !== false),
    (box, name) => ticks[keyOf(box, name)] ?? passes(box, name),
  );
  const usual = abstracted(wanted, detail, selection);
  const allMembers = new Map(wanted.classes.map(({ id, members }) => [id, members]));
  const withTicked = (box: Classifier): Classifier => {
    const all = allMembers.get(box.id) ?? [];
    const isTicked = ({ name }: Member): boolean => ticks[keyOf(box, name)] === true;
    if (!all.some(isTicked)) return box;
    const place = ({ name }: Member): number => all.findIndex((each) => each.name === name);
    const members = [...box.members.filter((each) => !isTicked(each)), ...all.filter(isTicked)];
    return { ...box, members: members.sort((a, b) => place(a) - place(b)) };
  };
  return { ...usual, classes: usual.classes.map(withTicked) };
}

/** The places of the dragged boxes, as a layout takes them. */
export function pinsIn({ classes }: Model, { places }: Choices): Places {
  return Object.fromEntries(
    classes.flatMap((box) => {
      const place = places[keyOf(box)];
      return place ? [[box.id, place]] : [];
    }),
  );
}
