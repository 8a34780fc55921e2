// What a reader has chosen on the diagram page. It is kept in the browser, so it names classes by
// their file and name, which outlast a change to the code.
import * as v from "valibot";
import { conform, listOf, objectOf, oneOf } from "../input/schema.js";
import { tidy } from "./collections.js";
import { atDetail } from "./detail.js";
import {
  DETAILS,
  type Classifier,
  type Detail,
  type Member,
  type Model,
  type Relation,
} from "./model.js";
import { keeping } from "./selection.js";

/** A class that is still to be written. Other classes are named by their keys. */
export interface Plan {
  readonly name: string;
  readonly responsibility: string;
  /** One to a line, as `name: Type` or `name(parameters): Type`. */
  readonly members: string;
  readonly base?: string;
  readonly owner?: string;
}

/** The choices for one project. */
export interface Worksheet {
  readonly detail: Detail;
  readonly packages: boolean;
  /** The classes and members that were ticked on or off, by their keys. */
  readonly ticks: Readonly<Record<string, boolean>>;
  readonly plans: readonly Plan[];
}

/** The choices before any is made. */
export const BLANK: Worksheet = { detail: "public", packages: false, ticks: {}, plans: [] };

const words = v.string("must be text");
const plan = objectOf({
  name: words,
  responsibility: words,
  members: words,
  base: v.optional(words),
  owner: v.optional(words),
});
const worksheet = objectOf({
  detail: oneOf(DETAILS),
  packages: v.boolean(),
  ticks: v.record(words, v.boolean()),
  plans: listOf(plan),
});

/** Checks stored worksheets: pairs of a project's name and its choices. */
export function readWorksheets(data: unknown): Map<string, Worksheet> {
  return new Map(conform(listOf(v.tuple([words, worksheet])), data));
}

/** The key of a class, or of one of its members. */
export function keyOf(
  { file = "", owner, name }: Classifier,
  member?: Pick<Member, "name">,
): string {
  return `${file}:${owner ? `${owner}.` : ""}${name}${member ? ` ${member.name}` : ""}`;
}

/** A model with the planned classes in it. A member whose type names a class is an association. */
export function withPlans(model: Model, plans: readonly Plan[]): Model {
  const planned = plans.map(({ name, responsibility, members }, index): Classifier => {
    const lines = members.split("\n").filter((line) => line.trim());
    return tidy({
      id: `p${index + 1}`,
      name,
      kind: "class",
      planned: true,
      doc: responsibility,
      members: lines.map(memberFrom),
    });
  });
  const classes = [...model.classes, ...planned];
  const relations = planned.flatMap(({ id, members }, index): Relation[] => {
    const [base, owner] = [plans[index]?.base, plans[index]?.owner].map((key) =>
      classes.find((box) => keyOf(box) === key),
    );
    return [
      ...(base
        ? [
            {
              from: id,
              to: base.id,
              kind: base.kind === "interface" ? "implements" : "extends",
            } as const,
          ]
        : []),
      ...(owner
        ? [{ from: owner.id, to: id, kind: "association", multiplicity: "1" } as const]
        : []),
      ...members.flatMap((member) => associationsOf(member, id, classes)),
    ];
  });
  return { ...model, classes, relations: [...model.relations, ...relations] };
}

function memberFrom(line: string): Member {
  const [, name = "", parameters, type] =
    /^[\s+]*([^(:]*)(?:\((.*)\))?\s*:?(.*?)[;\s]*$/.exec(line) ?? [];
  const kind = parameters === undefined ? "field" : "method";
  return tidy({
    name: name.trim(),
    kind,
    visibility: "public",
    parameters: parameters ? [parameters] : undefined,
    type: type?.trim(),
  });
}

function associationsOf(
  { kind, name: role, type = "" }: Member,
  from: string,
  classes: readonly Classifier[],
): Relation[] {
  if (kind !== "field") return [];
  const multiplicity = /\[|(List|Set|Map|Array|vector|map|set)</.test(type)
    ? "*"
    : /null|undefined|optional/i.test(type)
      ? "0..1"
      : "1";
  return [...new Set(type.match(/[\p{L}\d_$]+/gu))].flatMap((word) => {
    const target = classes.find(({ name }) => name === word);
    return target ? { from, to: target.id, kind: "association", role, multiplicity } : [];
  });
}

/** What is drawn of a model. A tick overrules the level of detail, either way. */
export function chosen(model: Model, { detail, ticks }: Worksheet): Model {
  const usual = atDetail(model, detail);
  const classes = model.classes.map((box, index) => {
    const isUsual = (member: Member): boolean =>
      usual.classes[index]?.members.includes(member) ?? false;
    return {
      ...box,
      members: box.members.filter((member) => ticks[keyOf(box, member)] ?? isUsual(member)),
    };
  });
  const byId = new Map(classes.map((box) => [box.id, box]));
  const relations = usual.relations.filter(({ from, role }) => {
    const owner = byId.get(from);
    return !role || !owner || ticks[keyOf(owner, { name: role })] !== false;
  });
  return keeping({ detail, classes, relations }, (box) => ticks[keyOf(box)] !== false);
}
