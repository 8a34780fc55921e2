import { readFile } from "node:fs/promises";
import { shippedFile } from "../../src/cli/images/shipped-file.js";
import { describeMember, signaturesOf } from "../../src/uml/notation.js";
import { readModel } from "../../src/uml/reading/read-model.js";

export const load = (specifier) => readFile(shippedFile(specifier));

/** Reads files given as `{ path: text }`. Those in the folder `plan` are planned. */
export function reading(files) {
  const sources = Object.entries(files).map(([path, text]) => ({
    path,
    text,
    planned: path.startsWith("plan/"),
  }));
  return readModel(sources, load);
}

export const modelOf = async (files) => (await reading(files)).model;

export const namesIn = (model) => model.classes.map(({ name }) => name);

export const classIn = (model, name) => model.classes.find((each) => each.name === name);

export const membersOf = (model, name) =>
  classIn(model, name).members.flatMap(signaturesOf).map(describeMember);

/** The relations as `Board squares * Square` and `Goal extends Square`. An external class has a `?`. */
export function arrowsIn(model, { dependencies = false } = {}) {
  const nameOf = (id) => {
    const { name, file, external } = model.classes.find((each) => each.id === id);
    const isShared =
      model.classes.filter((each) => each.name === name && !each.external).length > 1;
    return external ? `${name}?` : isShared ? `${file}:${name}` : name;
  };
  return model.relations
    .filter(({ kind }) => (kind === "dependency") === dependencies)
    .map(
      ({ from, to, kind, role, multiplicity }) =>
        `${nameOf(from)} ${role ? `${role} ${multiplicity}` : kind} ${nameOf(to)}`,
    );
}
