// Holds the debugger to tsc and Node on random programs: all that they print, and each printed
// expression as a watch. GENERATED_PROGRAMS=1000 runs more of them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { JavaScriptSession } from "../../../src/debugger/javascript/session.js";
import { scratch } from "../../support/cli.js";
import { printedBy } from "../support.js";
import { LIBRARY, programFor } from "./programs.js";

const COUNT = Number(process.env.GENERATED_PROGRAMS ?? 6);
const BATCH = 50;
const HITS_PER_LINE = 2;

/** Runs each program with a library of its own, and lets its promises settle before the next. */
const RUNNER = `const printed = [];
  console.log = (...values) => printed.push(printed.pop() + values.join(" ") + "\\n");
  (async () => {
    for (const seed of process.argv.slice(2)) {
      printed.push("");
      delete require.cache[require.resolve("./library")];
      require("./" + seed);
      await new Promise(setImmediate);
    }
    process.stdout.write(JSON.stringify(printed));
  })();`;

/** The whole compiler, which unlike the debugger's sees all files at once. */
function printedInNode(seeds) {
  const sources = Object.fromEntries(seeds.map((seed) => [`${seed}.ts`, programFor(seed)]));
  const cwd = scratch({
    ...sources,
    "library.ts": LIBRARY,
    "run.cjs": RUNNER,
    "package.json": "{}",
  });
  const options = {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.CommonJS,
    noLib: true,
    types: [],
  };
  ts.createProgram(
    Object.keys(sources).map((name) => join(cwd, name)),
    options,
  ).emit();
  return JSON.parse(
    execFileSync(process.execPath, ["run.cjs", ...seeds], { cwd, encoding: "utf8" }),
  );
}

/** Each watch of a program, beside what Node printed for the same expression at the same moment. */
function* watchesOf(session, printed) {
  for (const [index, code] of session.recording.program.files["main.ts"].split("\n").entries()) {
    const [, expression] = /^try \{ show\(\d+, (.*)\); \} catch/.exec(code) ?? [];
    const line = index + 1;
    const values = [...printed.matchAll(new RegExp(`^line ${line} (.*)`, "gm"))];
    const { trace } = session.recording;
    const isPrint = (step) => {
      const site = trace.siteAt(step);
      return site.file === "main.ts" && site.line === line && site.columns[0] === "try { ".length;
    };
    const steps = Array.from({ length: values.length && trace.length }, (_, step) => step);
    const hits = steps.filter((step) => !trace.isThrow(step) && isPrint(step));
    for (const [hit, [, expected]] of values.slice(0, HITS_PER_LINE).entries()) {
      const { watches } = session.snapshot(
        { step: hits[hit], frame: 0 },
        { watches: [expression] },
      );
      const shown = watches[0].value.text.replace(/^"(.*)"$|^(\w+Error):.*/s, "$1$2");
      yield { line, expression, expected, shown };
    }
  }
}

const batches = Array.from({ length: Math.ceil(COUNT / BATCH) }, (_, index) => index * BATCH);

test.each(batches)("the programs from seed %i on", { timeout: 300_000 }, (from) => {
  const seeds = Array.from({ length: Math.min(BATCH, COUNT - from) }, (_, index) => from + index);
  const watches = printedInNode(seeds).flatMap((printed, index) => {
    const files = { "main.ts": programFor(seeds[index]), "library.ts": LIBRARY };
    const session = new JavaScriptSession(
      { files, entry: "main.ts" },
      { outputShownIn: "terminal" },
    );
    expect.soft(printedBy(session), `seed ${seeds[index]}`).toBe(printed);
    return [...watchesOf(session, printed)].map((watch) => ({ seed: seeds[index], ...watch }));
  });
  if (process.env.GENERATED_PROGRAMS) console.log(`${watches.length} watches`);
  expect(watches.length).toBeGreaterThan(2 * seeds.length);
  expect(watches.filter(({ expected, shown }) => shown !== expected)).toEqual([]);
});
