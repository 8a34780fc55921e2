import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { printedBoards, visibleTexts } from "../../src/debugger/board/printed-boards.js";
import { LiveRun } from "../../src/debugger/recording/node/live-run.js";
import { packageFile } from "../../src/node/package-file.js";
import { open } from "./java/support.js";
import { debug } from "./support.js";

/** Each turn has ten steps, and prints its lines in the first of them. */
function boardsOf(...turns) {
  const output = turns.flatMap((lines, turn) =>
    lines.map((text, index) => ({ step: 10 * turn + index, text })),
  );
  return printedBoards(
    output,
    turns.map((_, turn) => ({ step: 10 * turn, end: 10 * turn + 10 })),
  );
}

test("among turns that print a board, one with only a message gives none", () => {
  const board = ["+-------+", "| . R . |", "+-------+"];
  const boards = boardsOf(board, ["Pass"], [], board);
  expect(boards.map(({ turn, step }) => [turn, step])).toEqual([
    [0, 2],
    [3, 32],
  ]);
  expect(boardsOf(["A rolls 3"], ["B wins"])).toHaveLength(2);
});

test("a printed board begins where the screen was last wiped", () => {
  const [board] = boardsOf(["old", "older\u001bcnew", "board", "\u001b[2J"]);
  expect(visibleTexts(board).slice(0, 3)).toEqual(["", "new\n", "board\n"]);
});

test("a live run waits only for a line that has not been typed", async () => {
  const run = new LiveRun();
  run.begin();
  run.type("early");
  expect(await run.nextLine()).toBe("early");
  expect(run.progress.phase).toBe("running");

  run.print(Buffer.from("Zoë? ").subarray(0, 3));
  run.print(Buffer.from("Zoë? ").subarray(3));
  const line = run.nextLine();
  expect(run.progress).toEqual({ phase: "waiting", output: "early\nZoë? ", takesInput: true });
  run.type("yes");
  run.type();
  expect([await line, await run.nextLine()]).toEqual(["yes", undefined]);
  expect(run.progress).toMatchObject({ phase: "running", takesInput: false });
});

test.each([
  ["Java", () => open(readFileSync(packageFile("src/notebook/java-ladders.bgrun")))],
  ["TypeScript", () => debug('function render() {\n  return "+-+";\n}\nconsole.log(render());')],
])(
  "in %s, a text appears after the call that makes it, and leads to its statement",
  async (_, run) => {
    const { output, trace, program } = (await run()).recording;
    const { step, cause } = output.find(({ text }) => text.length > 2 && !/[a-z]{3}/.test(text));
    const { file, line } = trace.siteAt(cause);
    expect(trace.siteAt(step).owner).toMatch(/render$/);
    expect(program.files[file].split("\n")[line - 1]).toMatch(/(print|log)\(.*render\(/);
  },
);
