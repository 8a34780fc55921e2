import { expect, test } from "vitest";
import { printedBoards, visibleTexts } from "../../src/debugger/board/printed-boards.js";
import { LiveRun } from "../../src/debugger/recording/node/live-run.js";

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
