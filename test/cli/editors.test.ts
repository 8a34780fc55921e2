// Holds the problem matcher of docs/editors.md to what the commands print.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "../support/cli.js";

const [, tasks] = /```json\n([^`]*)/.exec(readFileSync("docs/editors.md", "utf8"));
const { regexp, file, line } = JSON.parse(tasks).tasks[0].problemMatcher.pattern;

const FILES = {
  "my game/Token.java": "class Token {\n  public int steps;\n  void move() { steps++; }\n}",
  "my game/broken.ts": "let a = 1;\nlet b = ;",
  "my game/die.test.js":
    'import { test } from "node:test";\ntest("rolls", () => {\n  throw new Error("no");\n});',
};

test.each([
  ["a hint", "check", "my game", "my game/Token.java:2"],
  ["a compile error", "debug", "my game/broken.ts", "my game/broken.ts:2"],
  ["a failed test", "trace", "my game/die.test.js", "my game/die.test.js:3"],
])("%s names its place, in full if the path was given in full", async (_, command, path, place) => {
  const cwd = scratch(FILES);
  for (const folder of ["", cwd]) {
    const { stdout, stderr } = await run([command, join(folder, path)], { cwd });
    const matches = `${stdout}${stderr}`.split("\n").map((each) => RegExp(regexp).exec(each));
    const places = matches.flatMap((match) => (match ? `${match[file]}:${match[line]}` : []));
    expect(places).toContain(join(folder, place));
  }
});
