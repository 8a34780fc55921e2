// Programs that must print under the debugger what they print after TypeScript's compiler, in Node.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/cli.js";
import { debug, debugFile, expectSoundReplays, printedBy } from "./support.js";

const fixture = (...path) => join(import.meta.dirname, "fixtures", ...path);

describe.each(readdirSync(fixture("programs")).filter((name) => name !== "package.json"))(
  "the folder %s",
  (name) => {
    test("prints what is expected, and has the watches that its comments name", () => {
      const files = readdirSync(fixture("programs", name));
      const read = (file) => readFileSync(fixture("programs", name, file), "utf8");
      const main = files.find((file) => file.startsWith("main."));
      const text = files.includes("input.txt") ? read("input.txt") : "";
      const input = { text, isEnded: true, isTyped: false };
      const session = debugFile(fixture("programs", name, main), { input });
      expect(printedBy(session)).toBe(read("expected.txt"));
      expectSoundReplays(session);
      for (const [index, text] of read(main).split("\n").entries()) {
        const pairs = text
          .split("// ")[1]
          ?.split("; ")
          .map((pair) => pair.split(" => "));
        if (!pairs) continue;
        const { step } = session.resume(-1, 1, [{ file: main, line: index + 1 }]);
        const { watches } = session.snapshot(
          { step, frame: 0 },
          { watches: pairs.map(([it]) => it) },
        );
        expect(watches.map(({ value }) => value.text)).toEqual(pairs.map(([, value]) => value));
      }
    });
  },
);

const OTHERS = {
  "values.js":
    "export const notCallable = 1, nothing = undefined; export let count = 0; export function bump() { count++ }",
  "data.json": '{ "__proto__": 1, "size": [2] }',
  "legacy.cjs":
    'exports.twice = (n) => n * require("./data.json").size[0]; exports.sloppy = () => (leaked = 010); return;',
  "slow.js":
    'console.log("slow begins"); await new Promise((go) => setTimeout(go, 5)); console.log("slow ends")',
  "quick.js": 'console.log("quick")',
};

function printedInNode(code) {
  const compilerOptions = { target: "es2022", module: "esnext" };
  const main = ts.transpileModule(code, { compilerOptions }).outputText;
  const folder = scratch({ ...OTHERS, "main.js": main, "package.json": '{ "type": "module" }' });
  return execFileSync(process.execPath, [join(folder, "main.js")], { encoding: "utf8" });
}

describe.each(readdirSync(fixture("corpus")))("%s", (file) => {
  const programs = readFileSync(fixture("corpus", file), "utf8").split(/^=== /m).slice(1);
  test.each(programs.map((text) => text.split(/\r?\n(.*)/s, 2)))("%s", (_title, code) => {
    // Only the commands have Node's own modules.
    const session = code.includes("node:assert")
      ? debugFile(join(scratch({ "main.ts": code }), "main.ts"))
      : debug(code, OTHERS);
    expect(session.recording.ending).toMatchObject({ kind: "finished" });
    expect(printedBy(session)).toBe(printedInNode(code));
    expectSoundReplays(session);
  });
});
