import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readAsset } from "../../src/uml/node/render.js";
import { SourceFinder } from "../../src/uml/node/source-finder.js";
import { stemOf } from "../../src/uml/paths.js";
import { readModel } from "../../src/uml/reading/read-model.js";

const CASES = join(import.meta.dirname, "fixtures", "cases");
const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();

test.each(readdirSync(CASES).filter((name) => name !== "README.md"))("%s", async (name) => {
  const folder = join(CASES, name);
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const { model, warnings } = await readModel(await new SourceFinder().find([folder]), readAsset);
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
  const pairs = model.relations.map(({ from, to }) => [labels.get(from), labels.get(to)]);
  for (const pair of expected.absent ?? []) expect(pairs).not.toContainEqual(pair);
  for (const { id, members } of declared) {
    const shown = members.filter(
      ({ kind, visibility }) => visibility === "public" && kind !== "constructor",
    );
    expect(shown.map(({ name }) => name).sort()).toEqual(
      expected.members[labels.get(id)]?.sort() ?? [],
    );
  }
});
