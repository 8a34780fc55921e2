import { connectingDependencies } from "./connecting-dependencies.js";
import { DETAILS } from "./model.js";
import type { Classifier, Detail, Member, Model, Relation } from "./model.js";
import { withFewerOverrides } from "./overrides.js";

/** What a language asks of every class, and so tells nothing about this one. */
const BOILERPLATE =
  /^(toString|toJSON|valueOf|equals|hashCode|clone|finalize|serialVersionUID|operator ?(=|==|!=|<<)|\[[^:]*\])$/;

/** The higher of two levels of abstraction. */
export function coarser(one: Detail, other: Detail): Detail {
  return DETAILS.indexOf(one) < DETAILS.indexOf(other) ? one : other;
}

/** The model at a level of abstraction. Associations stay, however private their fields are. */
export function atDetail(model: Model, detail: Detail): Model {
  const result = atDetailWithOverrides(model, detail);
  return result !== model && detail === "design" ? withFewerOverrides(result) : result;
}

/** The same, but a design keeps all its overrides. */
export function atDetailWithOverrides(model: Model, detail: Detail): Model {
  if (coarser(detail, model.detail) === model.detail) return model;
  if (detail === "design") return designOf(model);
  const doubled = new Set(model.classes.flatMap(fieldsBehindAccessors));
  const isKept = ({ kind, from, role }: Relation): boolean =>
    kind !== "dependency" && !doubled.has(`${from} ${role}`);
  return {
    detail,
    classes: model.classes.map((box) => ({
      ...box,
      members: detail === "overview" ? [] : box.members.filter(isOffered),
    })),
    relations: model.relations.filter(isKept),
  };
}

/** Every field, the methods that are offered, and the arrows that connect the classes. */
function designOf(model: Model): Model {
  const classes = model.classes.map((box) => ({
    ...box,
    members: box.members.filter((member) => isPartOfDesign(member, box)),
  }));
  const doubled = new Set(classes.flatMap(accessorsOfFields));
  const relations = model.relations.filter(({ from, role }) => !doubled.has(`${from} ${role}`));
  const design: Model = { detail: "design", classes, relations };
  return {
    ...design,
    relations: [
      ...relations.filter(({ kind }) => kind !== "dependency"),
      ...connectingDependencies(design),
    ],
  };
}

function isOffered({ name, kind, visibility, planned }: Member): boolean {
  return planned || (visibility !== "private" && kind !== "constructor" && !BOILERPLATE.test(name));
}

function isPartOfDesign(member: Member, box: Classifier): boolean {
  if (box.planned || isOffered(member)) return true;
  if (member.kind === "field") return !member.derived && !BOILERPLATE.test(member.name);
  // Even `toString` is design where a class demands it of its subtypes.
  const isOfAnInterface = box.kind === "interface" && member.visibility !== "private";
  return member.kind === "method" && (isOfAnInterface || !!member.abstract);
}

/** `get board()` and the `#board` that it returns are one association, not two. */
function fieldsBehindAccessors({ id, members }: Classifier): string[] {
  const hidden = new Set(members.filter((each) => !isOffered(each)).map(({ name }) => name));
  return members
    .filter((each) => each.kind === "field" && each.accesses && isOffered(each))
    .flatMap(({ accesses = "" }) => (hidden.has(accesses) ? `${id} ${accesses}` : []));
}

/** Where both are shown, it is the field that keeps the arrow. */
function accessorsOfFields({ id, members }: Classifier): string[] {
  const names = new Set(members.map(({ name }) => name));
  return members
    .filter(({ kind, accesses }) => kind === "field" && accesses && names.has(accesses))
    .map(({ name }) => `${id} ${name}`);
}
