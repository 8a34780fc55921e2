import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RECORDED_LANGUAGES } from "../../../src/debugger/languages.js";
import { textOf } from "../../../src/debugger/printed.js";
import { openRun } from "../../../src/debugger/recording/run-file.js";
import { run, scratch, serving } from "../../support/cli.js";

const FIXTURES = join(import.meta.dirname, "fixtures");
const SLOW = 300_000;

/** The stops that comments such as `// a => 1; b => 2` describe. */
function commentsIn(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".cpp"))
    .flatMap((file) =>
      readFileSync(join(folder, file), "utf8")
        .split("\n")
        .flatMap((text, index) => {
          const watches = /\/\/ (.* => .*)/
            .exec(text)?.[1]
            .split("; ")
            .map((each) => each.split(" => "));
          return watches ? { file, line: index + 1, watches: Object.fromEntries(watches) } : [];
        }),
    );
}

test.each(readdirSync(FIXTURES).filter((name) => /^cpp-[a-z-]+$/.test(name)))(
  "trace passes the case %s",
  async (name) => {
    const cwd = join(FIXTURES, name);
    const read = (file) =>
      existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), "utf8") : undefined;
    const comments = commentsIn(cwd);
    const flags = comments.flatMap(({ file, line, watches }) => [
      ...["--break", `${file}:${line}`],
      ...Object.keys(watches).flatMap((watch) => ["--watch", watch]),
    ]);
    const words = ["trace", read("command.txt")?.trim() ?? "main.cpp", "--json", ...flags];
    const report = JSON.parse((await run(words, { cwd, input: read("input.txt") })).stdout);
    expect(report).toMatchObject({ ...JSON.parse(read("expected.json")), leaks: [] });
    expect(report.output).toBe(read("expected.txt") ?? report.output);
    for (const comment of comments)
      expect(
        report.stops.find(({ file, line }) => file === comment.file && line === comment.line),
      ).toMatchObject(comment);
  },
  SLOW,
);

test(
  "an error reads as the compiler's or the linker's",
  async () => {
    const cwd = scratch({
      "a.c": "int main() {\n  return rolls;\n}",
      "b.c": "int roll();\nint main() { return roll(); }",
    });
    expect((await run(["trace", "a.c"], { cwd })).stderr).toContain(
      "a.c:2:10: error: use of undeclared identifier 'rolls'",
    );
    expect((await run(["trace", "b.c"], { cwd })).stderr).toContain("b.c: undefined symbol: roll");
  },
  SLOW,
);

test(
  "a source that does not compile is left out, unless the program needs it",
  async () => {
    const board = {
      "board.h": "int rows();",
      "board.c": '#include "board.h"\nint rows() { oops }',
    };
    const trace = (main) => run(["trace", "."], { cwd: scratch({ ...board, "main.c": main }) });
    expect(await trace("int main() { return 0; }")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("board.c is left out"),
    });
    expect((await trace("int rows();\nint main() { return rows(); }")).stderr).toContain(
      "board.c:2:14: error",
    );
  },
  SLOW,
);

test(
  "a program in C may give its own functions the names of the library's",
  async () => {
    const cwd = scratch({
      "digit.c": "int atoi(char digit) { return digit - '0'; }",
      "main.c": `int atoi(char digit);
int strchr(const char* row, char mark) { return row[0] == mark; }
int main() { char row[1] = {'X'}; return atoi('1') - strchr(row, 'X'); }`,
    });
    const { status, stderr } = await run(["trace", "."], { cwd });
    expect([status, stderr]).toEqual([0, expect.not.stringContaining("warning")]);
  },
  SLOW,
);

test(
  "a watch is refused where its value in C is not that in C++",
  async () => {
    const cwd = scratch({ "a.c": "int main() {\n  double d = -2.5;\n  return d > 0;\n}" });
    const watches = ["abs(-2)", "abs(d)", "sizeof('a')"].flatMap((each) => ["--watch", each]);
    const { stdout } = await run(["trace", "a.c", "--break", "a.c:3", ...watches], { cwd });
    expect(stdout).toMatch(/abs\(-2\) = 2\n +abs\(d\) = \D.*\n +sizeof\('a'\) = in C/);
  },
  SLOW,
);

test(
  "nothing holds up Ctrl-C once the program has ended",
  async () => {
    const before = process.listeners("SIGINT");
    const cwd = scratch({ "a.c": "int main() { return 0; }" });
    expect(await run(["trace", "a.c"], { cwd })).toMatchObject({ status: 0 });
    expect(process.listeners("SIGINT")).toEqual(before);
  },
  SLOW,
);

test(
  "a program from Visual Studio runs, and its global may have the name of something in std",
  async () => {
    const cwd = scratch({
      "a.cpp": `#include "pch.h"
#include <iostream>
using namespace std;
int count;
void main() {
  char name[4], key, text[20];
  sscanf_s("Ann 7 y", "%s %d %c", name, sizeof name, &count, &key, 1);
  sprintf_s(text, "%d%c", count, key);
  strcat_s(text, sizeof text, name);
  cout << text << char(219) << char(219);
}`,
    });
    expect(await run(["trace", "."], { cwd })).toMatchObject({ status: 0, stdout: "7yAnn██" });
  },
  SLOW,
);

test(
  "a program in C is played from the page, and can be stopped while it waits",
  async () => {
    const cwd = scratch({
      "echo.c":
        '#include <stdio.h>\nint main() {\n  for (int n; scanf("%d", &n) == 1;)\n    printf("%d\\n", 2 * n);\n}',
    });
    const address = new URL(await serving(["debug", ".", "--port", "0"], { cwd }));
    const ask = (path, body) =>
      fetch(new URL(`..${path}`, address), { method: body ? "POST" : "GET", body });
    await ask("/input", "21");
    await expect
      .poll(async () => (await ask("/progress")).json(), { timeout: 30_000 })
      .toMatchObject({ phase: "waiting", output: "21\n42\n" });
    await ask("/stop", "now");
    const bytes = new Uint8Array(await (await ask("/run.bgrun")).arrayBuffer());
    const { recording } = await openRun("run.bgrun", bytes, RECORDED_LANGUAGES);
    expect([recording.ending.kind, textOf(recording.output)]).toEqual(["stopped", "21\n42\n"]);
  },
  SLOW,
);
