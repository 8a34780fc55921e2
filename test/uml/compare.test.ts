import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare } from "../../src/uml/compare.js";
import { atDetail } from "../../src/uml/detail.js";
import { fromJson } from "../../src/uml/reading/saved-model.js";
import { toChangeList } from "../../src/uml/writing/changes.js";
import { toJson } from "../../src/uml/writing/json.js";
import { AWKWARD, boxIn, linesIn, modelOf } from "./support.js";

const older = await modelOf({
  "a.ts": `class Game { die: Die; board: Board; roll(): number {} cheat(): void {} private a() {} }
    class Die {} class Board {} class Same { f(): void {} } /** @planned */ class Team {}`,
});
const newer = await modelOf({
  "b.ts": `class Same { f(): void {} private b() {} } class Board {} class Team {} class Cup extends Board { shake(): void {} }
    class Game { board?: Board; cups: Cup[]; roll(times: number): number {} undo(): void {} }
    /** @planned */ class Clock { game: Game }`,
});
const CHANGES = `# Changes

## Added

- class \`Cup\`
  - base \`Board\`
  - method \`+ shake(): void\`

## Removed

- class \`Die\`

## Changed

- class \`Team\` (was \`planned class Team\`)
- class \`Game\`
  - changed association \`board\` to \`Board\`, multiplicity \`0..1\` (was \`1\`)
  - added association \`cups\` to \`Cup\`, multiplicity \`*\`
  - removed association \`die\` to \`Die\`, multiplicity \`1\`
  - changed method \`+ roll(times: number): number\` (was \`+ roll(): number\`)
  - added method \`+ undo(): void\`
  - removed method \`+ cheat(): void\`
`;

test("the changes are listed, and a class that only moved is none", () => {
  expect(toChangeList(compare(older, newer, "public"))).toBe(CHANGES);
});

test("the changes are drawn", () => {
  const both = compare(older, newer, "public");
  const marks = ["Cup", "Die", "Game", "Same", "Clock"].map((name) => boxIn(both, name).stereotype);
  expect(marks).toEqual(["«added»", "«removed»", "«changed»", "", "«planned»"]);
  expect(linesIn(both, "Game")).toContain("+cheat(): void «removed»");
});

test("private changes count at the detail all, but only if the older model has that detail", () => {
  expect(toChangeList(compare(older, newer, "all"))).toContain("added method `- b()`");
  expect(toChangeList(compare(atDetail(older, "public"), newer, "all"))).toBe(CHANGES);
});

test("a saved model is the model", async () => {
  const model = await modelOf(AWKWARD);
  expect(fromJson(toJson(model))).toEqual(model);
  expect(toChangeList(compare(fromJson(toJson(model)), model, "all"))).toContain(
    "No class differs",
  );
});

test("a model saved in format 1 still opens", () => {
  const saved = readFileSync(new URL("fixtures/stored/model-1.json", import.meta.url), "utf8");
  expect(toChangeList(compare(fromJson(saved), newer, "public"))).toBe(CHANGES);
});

test.each([
  ['{ "game": "ludo" }', "it is not a class model"],
  ['{ "format": 2, "classes": [] }', "it has format 2, but this Boardglass reads format 1"],
  [
    '{ "classes": [{ "id": "c1", "kind": "class" }], "relations": [] }',
    '"classes", item 1, "name" is missing',
  ],
  [
    '{ "classes": [], "relations": [{ "from": "x", "to": "y", "kind": "extends" }] }',
    'a relation names "x"',
  ],
])("%s is refused", (json, message) => expect(() => fromJson(json)).toThrow(message));
