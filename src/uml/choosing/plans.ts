// Classes that are planned in a form, where those of `--planned` are stubs in source code.
import { uniqueBy, withoutEmpty } from "../../moldable/collections.js";
import type { Classifier, Member, Model, Multiplicity, Relation } from "../model.js";
import { signatureOf, wordsIn } from "../notation.js";
import { languageOf } from "../reading/languages.js";
import { keyOf } from "./keys.js";
import { holdIn, membersFrom } from "./planned-members.js";

/** What a planned class can be. */
export const PLAN_KINDS = ["class", "abstract class", "interface", "enum"] as const;

/** How a planned class can stand to another, as a sentence about it goes on. */
export const VERBS = ["has", "owns", "is held by", "is owned by", "extends", "uses"] as const;

/** An arrow at a planned class. Only one that holds has a role and a multiplicity. */
export interface PlannedLink {
  readonly verb: (typeof VERBS)[number];
  /** The key of the class at its other end. */
  readonly other: string;
  readonly role?: string;
  readonly multiplicity?: Multiplicity;
}

/** A class that is still to be written. */
export interface PlannedClass {
  readonly name: string;
  readonly kind: (typeof PLAN_KINDS)[number];
  readonly responsibility: string;
  /** One to a line, in UML or in any of our languages. */
  readonly members: string;
  readonly links: readonly PlannedLink[];
}

/** Whether a link is an association. */
export function holds({ verb }: PlannedLink): boolean {
  return verb !== "extends" && verb !== "uses";
}

/** The class that a plan has become, once it is written. */
export function writtenFor({ classes }: Model, { name }: PlannedClass): Classifier | undefined {
  return classes.find((box) => box.name === name && !box.external);
}

/** A model with the planned classes in it. For a class that is written, a plan adds what it lacks. */
export function withPlans(model: Model, plans: readonly PlannedClass[]): Model {
  const language = languageOf(model.classes[0]?.file ?? "")?.name;
  const drafts = plans.map((plan, index) => {
    const written = writtenFor(model, plan);
    const members = membersFrom(plan, language).filter(
      ({ name }) => !written?.members.some((each) => each.name === name),
    );
    const box = written ? completed(written, members) : planned(plan, `p${index + 1}`, members);
    return { plan, written, members, box };
  });
  const classes = [
    ...model.classes.map((box) => drafts.find(({ written }) => written === box)?.box ?? box),
    ...drafts.flatMap(({ written, box }) => (written ? [] : box)),
  ];
  const added = drafts.flatMap(({ plan, written, members, box }) => {
    const relations = [
      ...plan.links.flatMap((link) => relationOf(link, box, classes)),
      ...members.flatMap((member) => relationsOf(member, box, classes, language)),
    ];
    const isNew = (relation: Relation): boolean =>
      !model.relations.some(
        (each) =>
          endsOf(each) === endsOf(relation) &&
          (each.kind === relation.kind || relation.kind === "dependency"),
      );
    const fresh = withoutRepeats(relations).filter(isNew);
    return written ? fresh.map((relation) => ({ ...relation, planned: true })) : fresh;
  });
  return { ...model, classes, relations: [...model.relations, ...added] };
}

function planned(
  { name, kind, responsibility }: PlannedClass,
  id: string,
  members: Member[],
): Classifier {
  const abstract = kind === "abstract class";
  return withoutEmpty({
    id,
    name,
    kind: abstract ? "class" : kind,
    abstract,
    planned: true,
    doc: responsibility,
    members,
  });
}

function completed(written: Classifier, missing: readonly Member[]): Classifier {
  const members = [...written.members, ...missing.map((member) => ({ ...member, planned: true }))];
  return { ...written, members };
}

function relationOf(
  link: PlannedLink,
  box: Classifier,
  classes: readonly Classifier[],
): Relation[] {
  const { verb, role, multiplicity = "1" } = link;
  const other = classes.find((each) => keyOf(each) === link.other);
  if (!other) return [];
  const [from, to] = verb.endsWith(" by") ? [other.id, box.id] : [box.id, other.id];
  if (verb === "uses") return [{ from, to, kind: "dependency" }];
  if (verb === "extends") {
    const isRealised = other.kind === "interface" && box.kind !== "interface";
    return [{ from, to, kind: isRealised ? "implements" : "extends" }];
  }
  const composition = verb === "owns" || verb === "is owned by";
  return [withoutEmpty({ from, to, kind: "association", role, multiplicity, composition })];
}

/** A field whose type names a class is an association, and a method that names one a dependency. */
function relationsOf(
  member: Member,
  { id: from }: Classifier,
  classes: readonly Classifier[],
  language: string | undefined,
): Relation[] {
  const { kind, name: role, type = "" } = member;
  const words = wordsIn(kind === "field" ? type : signatureOf({ ...member, name: "" }));
  const named = uniqueBy(
    classes.filter(({ name, external }) => !external && words.includes(name)),
    ({ name }) => name,
  );
  return named.map(({ id: to, kind: sort }): Relation => {
    if (kind !== "field") return { from, to, kind: "dependency" };
    const { multiplicity, isByValue } = holdIn(member);
    const composition = language === "C++" && isByValue && sort !== "enum";
    return withoutEmpty({ from, to, kind: "association", role, multiplicity, composition });
  });
}

/** A dependency says nothing where another arrow leads the same way. */
function withoutRepeats(relations: readonly Relation[]): Relation[] {
  const structure = new Set(relations.filter(({ kind }) => kind !== "dependency").map(endsOf));
  return uniqueBy(relations, (each) => `${endsOf(each)} ${each.kind} ${each.role}`).filter(
    (each) => each.kind !== "dependency" || (each.from !== each.to && !structure.has(endsOf(each))),
  );
}

function endsOf({ from, to }: Relation): string {
  return `${from} ${to}`;
}
