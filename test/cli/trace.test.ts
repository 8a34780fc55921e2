import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "../support/cli.js";

const FILES = {
  "app/main.ts": `import { Cup } from "../lib/cup.js";
const cup = new Cup();
console.log("first");
for (const face of [2, 4, 7]) cup.add(face);`,
  "lib/cup.ts": `import { requires } from "boardglass/moldable/contracts.js";
export class Cup {
  dice: number[] = [];
  add(face: number) {
    requires(face <= 6, "a die shows 1 to 6");
    this.dice.push(face);
  }
}`,
  "cup.test.ts": `import { expect, test } from "vitest";
import { twice } from "dice";
test("doubles", () => expect(twice(2)).toBe(4));
test("greets", () => {
  expect(process.argv[2]).toBe("Ann");
});`,
  "node_modules/dice/package.json": '{ "type": "module", "main": "index.js" }',
  "node_modules/dice/index.js": "export function twice(n) {\n  return 2 * n;\n}",
  "app/online.ts": 'fetch("/scores");',
  "fine.ts": 'console.log("\\u00e9", 1.5);',
  "loop.ts": 'console.log("began");\nwhile (true) {}',
};

const trace = async (...words) => {
  const cwd = scratch(FILES);
  return { cwd, ...(await run(["trace", ...words], { cwd })) };
};

test("--json has the ending, the output, the failure and the watches at each stop", async () => {
  const watches = ["--watch", "this.dice.length", "--watch", "face > 2"];
  const { status, stdout } = await trace(
    "app/main.ts",
    "--break",
    "cup.ts:6",
    ...watches,
    "--json",
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      ending: "threw",
      steps: expect.any(Number),
      output: "first\n",
      failure: { file: "../lib/cup.ts", line: 5, message: expect.stringContaining("1 to 6") },
      stops: [
        {
          file: "../lib/cup.ts",
          line: 6,
          watches: { "this.dice.length": "0", "face > 2": "false" },
        },
        {
          file: "../lib/cup.ts",
          line: 6,
          watches: { "this.dice.length": "1", "face > 2": "true" },
        },
      ],
    },
  ]);
});

test("as text, stops stand among the output, and the failure goes to standard error", async () => {
  const stop = ["--break", "lib\\cup.ts:5 if face === 4", "--watch", "this.dice"];
  const { stdout, stderr } = await trace("app/main.ts", ...stop);
  expect(stdout).toMatch(/^first\n● lib\/cup.ts:5 in Cup.add, step \d+\n {4}this.dice = \[2\]\n$/);
  expect(stderr).toContain("in Cup.add, lib/cup.ts:5\n    in (module), app/main.ts:4");
  expect(await trace("fine.ts")).toMatchObject({ status: 0, stdout: "é 1.5\n", stderr: "" });
});

test("a history, a turn and a refusal name their files from the current folder too", async () => {
  const history = await trace("app/main.ts", "--break", "main.ts:4", "--history", "cup.dice");
  expect(history.stdout).toMatch(/● app\/main.ts:4 .* {8}lib\/cup.ts:6, step/s);
  expect((await trace("app/main.ts", "--turns")).stdout).toContain("beginning at app/main.ts:4.");
  expect((await trace("app/online.ts")).stderr).toMatch(
    /^The run was stopped. It uses fetch.*\n {4}in \(module\), app\/online.ts:1\n$/,
  );
});

test("a test file lists its tests, takes arguments, and stops in a library only when asked", async () => {
  const stop = ["--break", "dice/index.js:2", "--watch", "n"];
  const { status, stdout } = await trace(
    "cup.test.ts",
    ...stop,
    "--steps-into-libraries",
    "--json",
    "--",
    "Bo",
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      failure: { file: "cup.test.ts", line: 5, expected: expect.stringContaining("Ann") },
      stops: [{ line: 2, watches: { n: "2" } }],
      tests: [
        { status: "passed" },
        { name: "greets", failure: { actual: expect.stringContaining("Bo") } },
      ],
    },
  ]);
  expect((await trace("cup.test.ts", ...stop)).stderr).toContain("add --steps-into-libraries");
});

test("a run that is stopped keeps its output, and has status 1", async () => {
  const { status, stdout } = await trace("loop.ts", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ending: "stopped", output: "began\n", failure: { file: "loop.ts", line: 2 }, stops: [] },
  ]);
});

test("a diagram is Mermaid by default, and a file in the format of its ending", async () => {
  expect((await trace("app/main.ts", "--diagram", "sequence")).stdout).toMatch(
    /^sequenceDiagram[^]*add\(2\)/,
  );
  const { cwd } = await trace(
    "app/main.ts",
    "--diagram",
    "objects",
    "--break",
    "cup.ts:6",
    "-o",
    "a.svg",
  );
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toContain(">face = 2<");
});

test.each([
  [2, "Write it as cup.ts:3", ["--break", "fine.ts"]],
  [2, "only runs of Java and C++ are saved", ["-o", "run.bgrun"]],
  [2, "name of a source file", ["--diagram", "objects", "--format", "svg", "-o", "fine.ts"]],
  [1, "no such file; it has fine.ts", ["--break", "ine.ts:1"]],
  [1, "has no code to stop at", ["--break", "fine.ts:99"]],
])("status %i says: %s", async (status, message, words) => {
  expect(await trace("fine.ts", ...words)).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

const RACE = `const cells = [[0, 0], [0, 0]];
const token = { progress: 0 };
for (const roll of [3, 1, 2]) {
  console.log("rolls " + roll);
  token.progress += roll;
  cells[1][0] = token.progress;
}
console.log("over");`;

const traceRace = (flags) =>
  run(["trace", "race.js", ...flags.split(" ")], { cwd: scratch({ "race.js": RACE }) });

test("--turns lists what each turn printed and changed", async () => {
  const { turns } = JSON.parse((await traceRace("--turns --json")).stdout);
  expect(turns).toMatchObject({ file: "race.js", line: 3 });
  expect(turns.list.map(({ output }) => output)).toEqual(["rolls 3\n", "rolls 1\n", "rolls 2\n"]);
  expect(turns.list[1].changes).toContain("cells[1][0] changed from 3 to 4");
  const { stdout } = await traceRace("--turn race.js:5");
  expect(stdout).toMatch(/^● Turn 1, step \d+\n.*3 turns, each beginning at race.js:5.\n$/s);
  expect((await traceRace("--turn other.js:5")).stderr).toContain(
    "--turn other.js:5: the program has no such file",
  );
});

test("--inspect and --history show a view and the writes so far", async () => {
  const asked = "--break race.js:8 --inspect token --history token.progress";
  const [stop] = JSON.parse((await traceRace(`${asked} --view raw --json`)).stdout).stops;
  expect(stop.panes.token.views).toContain("Raw");
  expect(stop.panes.token.text).toMatch(/^progress +6\n$/);
  expect(stop.histories["token.progress"].map(({ line, value }) => `${line}: ${value}`)).toEqual([
    "2: 0",
    "5: 3",
    "5: 4",
    "5: 6",
  ]);
  expect((await traceRace(asked)).stdout).toMatch(/race.js:5, step \d+: progress = 6\n/);
  expect((await traceRace(`${asked} --view Map`)).stderr).toContain('has no view "Map"');
});
