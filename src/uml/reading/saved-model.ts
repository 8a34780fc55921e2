// The class model as a file. Users keep these to compare with later, so format 1 must always open.
import * as v from "valibot";
import { InputError } from "../../input/input-error.js";
import { parseJson } from "../../input/json.js";
import { conform, isPlainObject, listOf, oneOf } from "../../input/schema.js";
import { withoutEmpty } from "../../moldable/collections.js";
import { DETAILS, type Marked, type Member, type Model } from "../model.js";
import { FORMAT } from "../writing/json.js";

const words = v.string("must be text in quotes");
const text = v.optional(words);
const flag = v.optional(v.boolean("must be true or false"));
const line = v.optional(v.number("must be a number"));
const marks = { planned: flag, change: v.optional(oneOf(["added", "removed", "changed"])) };

/** Keys that a later release adds are passed over. */
const shape = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> =>
  v.object(entries, ({ received }) =>
    received === "undefined" ? "is missing" : "must be an object in { }",
  );

const member: v.GenericSchema<unknown, Member> = shape({
  name: words,
  kind: oneOf(["field", "method", "constructor"]),
  visibility: oneOf(["public", "protected", "package", "private"]),
  parameters: v.optional(listOf(words)),
  overloads: v.optional(listOf(v.lazy(() => member))),
  ...{ type: text, typeParameters: text, accesses: text, doc: text, line, ...marks },
  ...{ static: flag, abstract: flag, optional: flag, readonly: flag, literal: flag, derived: flag },
});

const classifier = shape({
  id: words,
  name: words,
  kind: oneOf(["class", "interface", "enum"]),
  stereotype: v.optional(oneOf(["record", "struct", "union", "annotation"])),
  members: v.optional(listOf(member), []),
  ...{ typeParameters: text, package: text, owner: text, file: text, doc: text, line },
  ...{ abstract: flag, external: flag, ...marks },
});

const relation = shape({
  from: words,
  to: words,
  kind: oneOf(["extends", "implements", "association", "dependency"]),
  multiplicity: v.optional(oneOf(["1", "0..1", "*"])),
  ...{ role: text, composition: flag, derived: flag, typeArguments: text, ...marks },
});

/** The shape of a model. */
export const MODEL: v.GenericSchema<unknown, Model> = shape({
  detail: v.optional(oneOf(DETAILS), "all"),
  classes: listOf(classifier),
  relations: listOf(relation),
});

/** Reads a saved model. Of a saved comparison it gives the newer side. */
export function fromJson(json: string): Model {
  const data = parseJson(json);
  if (!isPlainObject(data) || !("classes" in data)) {
    throw new InputError("it is not a class model; save one with boardglass uml -o model.json");
  }
  if ((data.format ?? FORMAT) !== FORMAT) {
    const found = JSON.stringify(data.format);
    throw new InputError(
      `it has format ${found}, but this Boardglass reads format ${FORMAT}; update Boardglass`,
    );
  }
  const { detail, classes, relations } = conform(MODEL, data);
  const ids = new Set(classes.map(({ id }) => id));
  const stray = relations.flatMap(({ from, to }) => [from, to]).find((id) => !ids.has(id));
  if (stray !== undefined)
    throw new InputError(`a relation names "${stray}", but no class has that id`);
  return {
    detail,
    classes: present(classes).map((box) => ({ ...box, members: present(box.members) })),
    relations: present(relations),
  };
}

function present<Item extends Marked>(items: readonly Item[]): Item[] {
  return items
    .filter(({ change }) => change !== "removed")
    .map((item) => withoutEmpty({ ...item, change: undefined }));
}
