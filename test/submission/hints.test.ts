import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HINT_KINDS } from "../../src/submission/hints/review.js";
import { checkFolder } from "../../src/submission/node/check-folder.js";
import { assignment, checked, COMPLETE } from "./support.js";

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

async function placesOf(kind, files) {
  const { hints, error, warnings } = await checked(files);
  expect([error, ...warnings]).toEqual([undefined]);
  return hints.filter((hint) => hint.kind === kind).map(({ file, line }) => `${file}:${line}`);
}

/** A class with some methods in each language. The first method begins on line 2. */
const LANGUAGES = {
  "Game.java": (...bodies) =>
    `class Game {\n${bodies.map((body, n) => `int m${n}(int a) {\n${body}\n}`).join("\n")}\n}`,
  "game.cpp": (...bodies) =>
    `class Game {};\n${bodies.map((body, n) => `int Game::m${n}(int a) {\n${body}\n}`).join("\n")}`,
  "game.ts": (...bodies) =>
    `class Game {\n${bodies.map((body, n) => `m${n}(a: number) {\n${body}\n}`).join("\n")}\n}`,
};

const passage = (name, step = "a") => `if (${name} > limit) {
    total = total + ${step} * width;
    board.clear(${name}, total);
    log(total, ${name}, limit);
  }
  board.put(${name}, total - height);
  return count(board, ${name});`;

describe.each(Object.entries(LANGUAGES))("in %s", (file, classWith) => {
  const found = (kind, ...bodies) => placesOf(kind, { [file]: classWith(...bodies) });

  test("a long method gets a hint, but not comments or a table of cases", async () => {
    expect(
      await found(
        "long-method",
        times(45, (n) => `step${n}(a);`),
      ),
    ).toEqual([`${file}:2`]);
    expect(
      await found(
        "long-method",
        times(60, () => "// why"),
      ),
    ).toEqual([]);
    const cases = times(50, (n) => `case ${n}: return ${n};`);
    expect(await found("long-method", `switch (a) {\n${cases}\n}`)).toEqual([]);
  });

  test("a copy is found with a name changed, but not in a list of data", async () => {
    expect(await found("duplicate", passage("red"), passage("blue", "b"))).toEqual([`${file}:3`]);
    expect(await found("duplicate", passage("red"), passage("red").replace(">", "<"))).toEqual([]);
    const data = times(12, (n) => `add(row, column, ${n});`);
    expect(await found("duplicate", data, data)).toEqual([]);
  });

  test("a number that decides gets a hint, unless it explains itself", async () => {
    expect(await found("magic-number", "return a % 52;", "return a + 52;")).toEqual([`${file}:3`]);
    const plain = ["return a % 2;", "draw(52, 52);", 'if (a > 12) throw error("at most 12");'];
    plain.push("if (a > 89) return 1; if (a > 79) return 2; if (a > 69) return 3;");
    expect(await found("magic-number", ...plain)).toEqual([]);
  });

  test.each([
    ["true", 1],
    ["a >= 0 || a <= 40", 1],
    ["a != 1 || a != 2", 1],
    ["a == b || a != b", 1],
    ["(list.size() >= 0) && a == a", 1],
    ["a >= 0 && a <= 40", 0],
    ["a <= 0 || a >= 40", 0],
    ["a > 3 || a < 3", 0],
    ["a - list.size() >= 0", 0],
    ["next() == next()", 0],
  ])("assert(%s) gets %i hints", async (condition, count) => {
    expect(await found("always-true", `assert(${condition});`)).toHaveLength(count);
  });
});

test("an invariant that can only be true is no contract", async () => {
  const token = (body) => ({
    "Token.java": `class Token {\n boolean invariant() { ${body} }\n void move() { assert invariant(); } }`,
  });
  expect(await placesOf("always-true", token("return true;"))).toEqual(["Token.java:2"]);
  expect(await placesOf("always-true", token("if (a < 0) return false; return true;"))).toEqual([]);
  const { requirements } = await checked(token("return true;"));
  expect(requirements.find(({ id }) => id === "contracts").status).toBe("missing");
});

test.each([
  ["A.java", "class A {\n public int steps;\n void f() {} }", 1],
  ["A.java", "class A {\n private static int turn;\n void f() { turn = 2; } }", 1],
  [
    "A.java",
    "class A {\n public static final int N = 4; private static int made; A() { made++; } }",
    0,
  ],
  ["A.java", "class A {\n private static A one;\n static A get() { return one = new A(); } }", 0],
  ["A.java", "class A {\n public static int players = 4;\n void f() {} }", 1],
  ["a.ts", "class A {\n public steps = 0;\n f() {} }", 1],
  ["a.h", "class A { public:\n int steps;\n void f(); };", 1],
  ["a.h", "class A { public:\n const std::string name; const vector<int> ports;\n void f(); };", 0],
  ["a.h", "class A { public:\n const Card* card;\n void f(); };", 1],
  ["a.h", "struct A {\n int row;\n void f(); };", 0],
  ["a.ts", "class A {\n public steps = 0;\n f() { this.steps++; } }", 1],
  ["a.ts", "class A {\n steps = 0;\n f() {} }\nfunction g(a) { a.steps = 1; a.steps += 2; }", 1],
  ["a.ts", "class A {\n readonly steps = 0; name = '';\n f() {} }", 0],
])("the fields in %s, %j, get %i hints", async (file, text, count) => {
  expect(await placesOf("public-field", { [file]: text })).toEqual(Array(count).fill(`${file}:2`));
});

test.each([
  [
    "A.java",
    "class Goal {} class Star {} class A { void f(Object s) {",
    (type) => `s instanceof ${type}`,
    "} }",
  ],
  [
    "a.cpp",
    "class Goal {}; class Star {}; void f(Square* s) {",
    (type) => `dynamic_cast<${type}*>(s)`,
    "}",
  ],
  ["a.ts", "class Goal {} class Star {} function f(s) {", (type) => `s instanceof ${type}`, "}"],
])("a chain of questions for a class is found in %s", async (file, head, asks, foot) => {
  const chain = (one, other, between = "else") => ({
    [file]: `${head}\nif (${asks(one)}) a(); ${between} if (${asks(other)}) b();\n${foot}`,
  });
  expect(await placesOf("type-switch", chain("Goal", "Star"))).toEqual([`${file}:2`]);
  expect(await placesOf("type-switch", chain("Goal", "Star", ""))).toEqual([`${file}:2`]);
  expect(await placesOf("type-switch", chain("String", "Date"))).toEqual([]);
});

test("a class is unused unless code, a test or a plan accounts for it", async () => {
  const files = {
    ...COMPLETE,
    "src/Old.java": "// Old\nclass Old { Old next() { return new Old(); } }",
  };
  const asRoot = {
    "src/Main.java": "class Main { public static void main(String[] a) { new Game(); } }",
  };
  expect(await placesOf("unused", { ...files, ...asRoot })).toEqual(["src/Old.java:2"]);
  expect(await placesOf("unused", { ...files, "test/A.java": "class A { Old old; }" })).toEqual([]);
  expect(
    await placesOf("unused", { ...files, "src/Old.java": "/** @planned */ class Old {}" }),
  ).toEqual([]);
  const cpp = {
    "old.h": "class Old { void f(); };",
    "old.cpp": '#include "old.h"\nvoid Old::f() {}',
  };
  expect(await placesOf("unused", cpp)).toEqual(["old.h:1"]);
});

test("a method is untested only if no chain of calls leads there", async () => {
  const files = (call) => ({
    "src/game.ts": `export class Game {
      play() { return this.judge(1); }
      judge(a) { if (a) return 1; }
      undo(a) { if (a) return 2; } }`,
    "src/game.test.ts": `test("plays", () => expect(new Game().${call}).toBe(1));`,
  });
  expect(await placesOf("untested", files("play()"))).toEqual(["src/game.ts:4"]);
  expect(await placesOf("untested", files("undo(new Game().play())"))).toEqual([]);
});

test("few hints are shown, and a rare kind is not crowded out", async () => {
  const messy = (n) => `class A${n} { public int a${n}; int f(int a) {
    assert true; ${times(45, (step) => `s${n}_${step}(a % ${50 + n});`)} } }`;
  const files = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`A${n}.java`, messy(n)]));
  const { hints } = await checked(files);
  expect(hints).toHaveLength(10);
  expect(hints[0].kind).toBe("always-true");
  expect(hints.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["unused", "public-field"]));
});

test("a file with a syntax error gets a warning in place of hints", async () => {
  const { hints, warnings } = await checked({ "A.java": "class A { public int a;\n void f( { }" });
  expect(hints).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/^A\.java:2: this could not be parsed/)]);
});

test.each(["src/games/ludo", "src/games/tsuro", "examples/java-ludo"])(
  "%s earns no hint",
  async (folder) => {
    const { hints, model, warnings } = await checkFolder(folder, assignment("ludo"));
    expect(model.classes.length).toBeGreaterThan(4);
    expect([
      ...warnings,
      ...hints.map(({ file, line, text }) => `${file}:${line}: ${text}`),
    ]).toEqual([]);
  },
);

test.each(HINT_KINDS)("the lesson of $kind is a section of the course", ({ lesson }) => {
  const [page, anchor] = lesson.path.split("#");
  expect(readFileSync(`src/${page}.md`, "utf8")).toContain(`\n## ${lesson.title}\n`);
  expect(anchor).toBe(lesson.title.toLowerCase().replace(/\W+/g, "-"));
});

test("a library's file that lies among the sources gets no hint", async () => {
  const library = "/* Copyright (C) 2010 */\nclass Screen { public: int width; void clear(); };";
  expect(await placesOf("public-field", { "screen.h": library })).toEqual(["screen.h:2"]);
  expect(await placesOf("public-field", { "screen.h": library, "main.cpp": "" })).toEqual([]);
});
