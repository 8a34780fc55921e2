import { expect, test } from "vitest";
import { cellOf, gridSide } from "../../../src/games/ludo/cross.js";
import { resized } from "../../../src/games/ludo/dimensions.js";
import { Game } from "../../../src/games/ludo/game.js";
import { fromRecord, toRecord } from "../../../src/games/ludo/record.js";
import { classic, course } from "../../../src/games/ludo/rules.js";
import { renderBoard } from "../../../src/games/ludo/text-board.js";

const BOARDS = [
  { ring: 44 },
  { ring: 52, goal: 4, tokens: 4 },
  { ring: 52, lap: 51, goal: 6 },
  { goal: 7 },
  { ring: 8 },
  { ring: 144, goal: 17 },
];

test.each(BOARDS)("each square of %j has a cell of its own", (dimensions) => {
  const { board, rules } = new Game(resized(course(), dimensions));
  const cells = board.squares.map(cellOf);
  expect(new Set(cells.map(String)).size).toBe(cells.length);
  expect(cells.flat().every((at) => at >= 0 && at < gridSide(rules))).toBe(true);
});

test.each(BOARDS)("a game on %j comes back from its record", (dimensions) => {
  const game = new Game(resized(classic(), dimensions), 3);
  while (!game.isOver && game.moveCount < 60) game.play(game.beginTurn()[0]);
  const again = fromRecord(toRecord(game));
  expect([again.rules, renderBoard(again)]).toEqual([game.rules, renderBoard(game)]);
});

test("a preset's record names only its size, as released versions expect", () => {
  const { options } = toRecord(new Game(classic({ size: 7 })));
  expect(options).toEqual({ players: 4, size: 7, capturedTo: "corner" });
});

test("with a short lap, a token in its goal is not on the square before its start", () => {
  const game = new Game(resized(course(), { ring: 52, lap: 51 }));
  game.tokenNamed("B").placeAt(51);
  game.tokenNamed("A").placeAt(11);
  expect(game.attempt(1, 1).outcome).toBe("A goes to square 12");
});
