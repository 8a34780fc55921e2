import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../src/site/fingerprint.js";
import { stemOf } from "../../src/uml/paths.js";
import { reading } from "./support.js";

const CASES = join(import.meta.dirname, "fixtures", "cases");
const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();

test.each(readdirSync(CASES).filter((name) => name !== "README.md"))("%s", async (name) => {
  const folder = join(CASES, name);
  const files = Object.fromEntries(
    filesIn(folder).map((file) => [relative(folder, file), readFileSync(file, "utf8")]),
  );
  const expected = JSON.parse(files["expected.json"]);
  const { model, warnings } = await reading(files);
  const declared = model.classes.filter(({ external }) => !external);
  const labels = new Map(
    declared.map(({ id, name, file }) => [
      id,
      expected.classes.includes(name) ? name : `${stemOf(file)}.${name}`,
    ]),
  );
  const relations = model.relations
    .filter(({ kind, to }) => kind !== "dependency" && labels.has(to))
    .map(({ from, to, kind, multiplicity }) => ({
      from: labels.get(from),
      to: labels.get(to),
      kind,
      multiplicity,
    }));

  expect(warnings).toEqual([]);
  expect(sorted([...labels.values()])).toEqual(sorted(expected.classes));
  expect(sorted(relations)).toEqual(sorted(expected.relations));
  for (const { id, members } of declared) {
    const shown = members.filter(
      ({ kind, visibility }) => visibility === "public" && kind !== "constructor",
    );
    expect(shown.map(({ name }) => name)).toEqual(expected.members[labels.get(id)]);
  }
});
