import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readAssignment } from "../../src/submission/assignment.js";
import { checkFolder } from "../../src/submission/node/check-folder.js";
import { scratch } from "../support/cli.js";
import { assignment, checked, COMPLETE, statusesIn, under, verdictIn, without } from "./support.js";

const ludo = assignment("ludo");
const notMet = (result) =>
  Object.entries(statusesIn(result)).filter(([, status]) => status !== "met");
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

function repository(files) {
  const folder = scratch(files);
  const identity = ["-c", "user.name=A", "-c", "user.email=a@example.org"];
  const git = (...words) =>
    execFileSync("git", [...identity, ...words], { cwd: folder, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("commit", "-m", "Begin");
  return {
    folder,
    git,
    tag: async (inner = "") => verdictIn(await checkFolder(join(folder, inner), ludo), "tag"),
  };
}

test("a complete copy meets all but the tag, which it cannot show", async () => {
  const result = await checked(COMPLETE);
  expect(notMet(result)).toEqual([["tag", "unknown"]]);
  expect(result.hints).toEqual([]);
});

const withoutToken = without(COMPLETE, "src/Token.java");
const problems = (text) => ({ ...COMPLETE, "debugger.md": text });
const shots = [1, 2, 3].map((n) => `![](shots/${n}.png)\n`);
const sections = (...headings) => headings.map((each, n) => `## ${each}\n${shots[n]}`).join("");
const javaTest = (body) => ({
  "TokenTest.java": `class TokenTest { @Test void shouldMove() { ${body} } }`,
});

test.each([
  ["classes", "missing", "no token", withoutToken],
  ["classes", "missing", "an empty token", { ...withoutToken, "src/Token.java": "class Token {}" }],
  [
    "classes",
    "missing",
    "only a renderer of tokens",
    { ...withoutToken, "src/R.java": "class TokenRenderer { int a; }" },
  ],
  ["classes", "met", "a piece", { ...withoutToken, "src/P.java": "class LudoPiece { int a; }" }],
  [
    "classes",
    "unknown",
    "a German name",
    { ...withoutToken, "src/S.java": "class Stein { int a; }" },
  ],
  [
    "classes",
    "unknown",
    "a syntax error",
    { ...withoutToken, "src/T.java": "clas Token { int a; }" },
  ],
  ["classes", "unknown", "Kotlin", { "src/Game.kt": "class Game" }],
  ["renderer", "missing", "no test of it", without(COMPLETE, "test/RendererTest.java")],
  [
    "tests",
    "missing",
    "a test in a comment",
    { "BoardTest.java": "class BoardTest { /* @Test */ }" },
  ],
  [
    "tests",
    "missing",
    "no assertion",
    { "BoardTest.java": "class BoardTest { @Test void a() {} }" },
  ],
  ["tests", "unknown", "a main that tests", { "TestAll.java": "class TestAll { void main() {} }" }],
  ["contracts", "missing", "assertions only in tests", withoutToken],
  [
    "contracts",
    "met",
    "a guard",
    { "A.java": "class A { A(int a) { if (a < 0) throw new IllegalArgumentException(); } }" },
  ],
  [
    "documentation",
    "missing",
    "an editor's comment",
    { "A.java": "/** Created by me. */ class A { int a; }" },
  ],
  ["documentation", "unknown", "half", { "A.java": "/** One. */ class A {}\nclass B {}" }],
  ["debugger-md", "missing", "a lost picture", without(COMPLETE, "shots/2.png")],
  [
    "debugger-md",
    "missing",
    "one problem in three steps",
    problems(`## Problem 1\n${shots.map((shot) => `### Step\n${shot}`).join("")}`),
  ],
  [
    "debugger-md",
    "missing",
    "pictures in a code block",
    problems(`\`\`\`\n${COMPLETE["debugger.md"]}\`\`\``),
  ],
  [
    "debugger-md",
    "missing",
    "one picture three times",
    problems(COMPLETE["debugger.md"].replace(/\d\.png/g, "1.png")),
  ],
  ["debugger-md", "unknown", "no headings", problems(shots.join("\n"))],
  [
    "debugger-md",
    "unknown",
    "pictures on the web",
    problems(COMPLETE["debugger.md"].replaceAll("shots/", "https://example.org/")),
  ],
  [
    "debugger-md",
    "met",
    "every form of picture, in UTF-16",
    {
      ...problems(
        Buffer.from(
          '\uFEFF# A\r\n<img src="shots\\1.PNG">\r\n\r\n# B\r\n![][b]\r\n# C\r\n- ![](my é.png)\r\n\r\n[b]: ./shots/%32.png',
          "utf16le",
        ),
      ),
      "my é.png": "3",
    },
  ],
  ["diagram", "missing", "an empty file", { ...COMPLETE, "initial_class_diagram_ex5.pdf": "" }],
  ["diagram", "missing", "only its source", { "initial_class_diagram_ex5.drawio": "<xml/>" }],
  ["diagram", "unknown", "no ending", { initial_class_diagram_ex5: "PNG" }],
  [
    "diagram",
    "met",
    "code two folders down",
    { "a/b/A.java": "", "initial_class_diagram_ex5.png": "1" },
  ],
  [
    "contributions",
    "missing",
    "only a heading",
    { "Contributions.md": "Ours\n===\n<!-- Who? -->" },
  ],
  ["contributions", "unknown", "all in headings", { "Contributions.md": "# A: board\n# B: tests" }],
  ["tests", "missing", "only names that sound like it", javaTest("int expected = move();")],
  [
    "tests",
    "missing",
    "assertions that cannot fail",
    javaTest("assertTrue(true); assertEquals(1, 1);"),
  ],
  ["tests", "missing", "an editor's stub", javaTest('fail("Not yet implemented");')],
  [
    "tests",
    "missing",
    "an idle expect",
    { "a.test.ts": 'it("a", () => expect(true).toBe(true));' },
  ],
  ["tests", "unknown", "a comparison by hand", javaTest("if (a != 1) throw new Error();")],
  ["tests", "met", "a qualified assertion", javaTest("Assert.assertEquals(1, move());")],
  ["tests", "met", "Node's assert", { "a.test.ts": 'it("a", () => assert.equal(move(), 1));' }],
  ["tests", "met", "GoogleTest", { "a_test.cpp": "TEST(A, B) { EXPECT_EQ(move(), 1); }" }],
  [
    "renderer",
    "met",
    "an interface",
    {
      "R.java": "interface Renderer { String render(); }",
      "Ascii.java": 'class Ascii implements Renderer { public String render() { return ""; } }',
      ...javaTest("new Ascii().render();"),
    },
  ],
  [
    "documentation",
    "unknown",
    "a comment on the file",
    { "A.java": "/** One. */\nimport a.B;\nclass A {}" },
  ],
  [
    "debugger-md",
    "met",
    "a last problem",
    problems(sections("First bug", "Second bug", "Last one")),
  ],
  ["debugger-md", "unknown", "steps", problems(sections("Step 1", "Step 2", "Step 3"))],
  [
    "debugger-md",
    "unknown",
    "all pictures at the end",
    problems(`# Bug 1\n# Bug 2\n# Bug 3\n${shots.join("")}`),
  ],
  [
    "debugger-md",
    "met",
    "the names that Windows gives to screenshots",
    {
      ...problems(
        '# A\n![](Screenshot (1).png)\n# B\n\n    ![](shots\\(a) b.png "B")\n# C\n![](/shots/3.png)',
      ),
      "Screenshot (1).png": "1",
      "shots/(a) b.png": "2",
    },
  ],
])("%s is %s with %s", async (id, status, _, files) => {
  expect(verdictIn(await checked(files), id)).toMatchObject({ status });
});

test("the worked debugger.md meets its requirement", async () => {
  expect(statusesIn(await checkFolder("docs/walkthrough", ludo))["debugger-md"]).toBe("met");
});

test("Tsuro is checked for what its brief asks, and the rest is left to a person", async () => {
  const game = (constructor) => ({
    "tsuro.cpp": `class Card { int ports[8]; public: void rotate() { turn(); } bool operator==(const Card&) const { return true; } };
      class Grid { Card cells[9]; };
      class Game { Grid grid; public: Game(); ${constructor}; };`,
  });
  expect(notMet(await checked(game("Game(int players)"), "tsuro"))).toEqual(
    ["tests", "card-source", "playable"].map((id) => [id, "unknown"]),
  );
  expect(statusesIn(await checked(game("Game(const Game& other)"), "tsuro")).constructors).toBe(
    "missing",
  );
});

test.each([
  ["overloading", "a.ts", "class A { get a() { return 1; } set a(b) {} }"],
  [
    "overloading",
    "A.java",
    "class A { B b = new B() { void run() {} }, c = new B() { void run() {} }; }",
  ],
  ["const", "A.java", "final class A { final void f() {} }"],
])("%s is not met by a likeness in %s", async (id, file, text) => {
  expect(statusesIn(await checked({ [file]: text }, "tsuro"))[id]).toBe("missing");
});

const COURSE = {
  ...under("exercise_04", without(COMPLETE, "src/Token.java", "debugger.md")),
  ...under("exercise_05", without(COMPLETE, "Contributions.md")),
  ...under("exercise_06", COMPLETE),
  "Contributions.md": COMPLETE["Contributions.md"],
};

test("the exercise is found in a course's repository, and in a zip of it", async () => {
  const zip = join(
    scratch({ "a.zip": zipOf({ ...under("main", COURSE), "../out.java": "" }) }),
    "a.zip",
  );
  const results = [await checked(COURSE), await checkFolder(zip, ludo)];
  expect(results.map(({ exercise }) => exercise)).toEqual(["exercise_05", "main/exercise_05"]);
  for (const result of results) expect(notMet(result)).toEqual([["tag", "unknown"]]);
});

test("no other exercise answers for the one that is asked for", async () => {
  const snakes = under("exercise_04", { "src/Board.java": "", "src/Game.java": "" });
  expect((await checked(snakes)).error).toContain("nothing that looks like Ludo");
  const result = await checked({
    "exercise_05/src/ludo/Game.java": "class Game {}",
    ...under("exercise_06", COMPLETE),
    "Contributions.md": "# Exercise 4\nWe did it together.",
  });
  expect(result.exercise).toBe("exercise_05");
  expect(statusesIn(result)).toMatchObject({ classes: "missing", contributions: "unknown" });
});

test("a folder of several groups is not taken for one of them", async () => {
  const { error } = await checked({ ...under("a", COMPLETE), ...under("b", COMPLETE) });
  expect(error).toContain("it holds several projects, a and b");
});

test("a tag is read from loose and from packed files, and git's configuration runs nothing", async () => {
  const { folder, git, tag } = repository(COURSE);
  expect(await tag()).toMatchObject({ status: "missing", evidence: "There is no tag v1." });
  git("tag", "v1");
  expect((await tag()).evidence).toContain("not annotated");
  git("tag", "-f", "-a", "v1", "-m", "Done");
  expect((await tag()).status).toBe("met");
  git("commit", "--allow-empty", "-m", "Later");
  git("gc");
  const trap = join(folder, "ran");
  appendFileSync(
    join(folder, ".git/config"),
    `[core]\nfsmonitor = touch ${trap}\npager = touch ${trap}\n`,
  );
  expect(await tag()).toMatchObject({
    status: "met",
    evidence: expect.stringContaining("not the commit"),
  });
  expect(notMet(await checkFolder(join(folder, "exercise_05"), ludo))).toEqual([]);
  expect(existsSync(trap)).toBe(false);
});

test("a repository answers neither for a copy that lies in it, nor for tags that it may not have fetched", async () => {
  const { folder, git, tag } = repository(under("copy", COMPLETE));
  git("rm", "-r", "--cached", "copy");
  expect((await tag("copy")).status).toBe("unknown");
  writeFileSync(join(folder, ".git/shallow"), "");
  expect((await tag()).status).toBe("unknown");
});

test("no link is followed, and what lies behind one is unknown", async () => {
  const { folder: outside, git } = repository(COMPLETE);
  git("tag", "-a", "v1", "-m", "Done");
  const folder = scratch({ "debugger.md": COMPLETE["debugger.md"] });
  for (const name of ["src", "shots", ".git", "Contributions.md", "initial_class_diagram_ex5.pdf"])
    symlinkSync(join(outside, name), join(folder, name));
  expect(new Set(Object.values(statusesIn(await checkFolder(folder, ludo))))).toEqual(
    new Set(["unknown"]),
  );
});

test("an assignment of format 1 opens, and a wrong one is told where", async () => {
  const text = readFileSync(join(import.meta.dirname, "fixtures/assignment-1.json"), "utf8");
  expect(notMet(await checkFolder(scratch(COMPLETE), readAssignment(text)))).toEqual([
    ["tag", "unknown"],
  ]);
  const wrong = (from, to) => () => readAssignment(text.replace(from, to));
  expect(wrong('"format": 1', '"format": 2')).toThrow("update Boardglass");
  expect(wrong('"check": "tag"', '"check": "tags"')).toThrow(/item 9, "check" must be "classes", /);
  expect(wrong('"least"', '"most"')).toThrow(/item 6, "most" is not a known key/);
  expect(wrong('"id": "tag"', '"id": "tests"')).toThrow("has an id twice");
  expect(wrong('"debugger.md"', '"docs/debugger.md"')).toThrow("without a folder");
  expect(wrong('"metFrom": 70', '"metFrom": 7')).toThrow("greater than");
});

test("megabytes of generated source are refused before they are parsed", async () => {
  const { error } = await checked({ ...COMPLETE, "Bulk.cpp": "int a;\n".repeat(800_000) });
  expect(error).toContain("more than 5 MB of source, the largest file being Bulk.cpp");
});
