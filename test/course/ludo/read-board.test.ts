import fc from "fast-check";
import { expect, test } from "vitest";
import { readBoard } from "../../../src/course/ludo/figures/read-board.js";
import { playOn, randomBot } from "../../../src/games/bot.js";
import { exerciseBoard } from "../../../src/games/ludo/examples/setting-up.js";
import { Game } from "../../../src/games/ludo/game.js";
import { course } from "../../../src/games/ludo/rules.js";
import { renderBoard } from "../../../src/games/ludo/text-board.js";

const BOARD = renderBoard(exerciseBoard.run());
const placesIn = (game) => game.tokens.map((token) => token.progress);

/** The exercise's board with some text written over it, at places that count from 1. */
function changed(...edits) {
  const rows = BOARD.split("\n").map((row) => [...row.padEnd(11)]);
  for (const [row, column, text] of edits) rows[row - 1].splice(column - 1, text.length, ...text);
  return rows.map((row) => row.join("")).join("\n");
}

test.each([
  ["as printed", BOARD],
  ["with CRLF and a byte-order mark", `\uFEFF${BOARD.replaceAll("\n", "\r\n")}`],
  ["with trailing spaces", BOARD.replaceAll("\n", "    \n")],
  ["indented", BOARD.replace(/^/gm, "\t  ")],
  ["indented but for the first line", BOARD.replaceAll("\n", "\n    ")],
  ["with every line trimmed", BOARD.replace(/^ +/gm, "")],
  ["with blank lines between", BOARD.replaceAll("\n", "\n\n")],
  ["with no-break spaces", BOARD.replaceAll(" ", "\u00A0")],
  ["in a Markdown fence", `\`\`\`text\n${BOARD}\`\`\``],
])("the exercise's board is read %s", (_name, text) => {
  expect(placesIn(readBoard(text))).toEqual([3, 16, 7, null, 6, null, null, null]);
});

test("any board of any game is read back", () => {
  const games = fc.tuple(fc.integer({ min: 2, max: 4 }), fc.nat(9999), fc.nat(250));
  const property = fc.property(games, ([players, seed, moves]) => {
    const game = playOn(new Game(course({ players }), seed), randomBot(), moves);
    expect(placesIn(readBoard(renderBoard(game)))).toEqual(placesIn(game));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [changed([5, 2, "A"]), "Row 5, column 4: token A is here and also at row 5, column 2."],
  [changed([1, 1, "d"]), "Row 1, column 1: token d is not on a square."],
  [changed([6, 2, "d"]), "Row 6, column 2: token d is in another player's goal."],
  [changed([7, 2, "x"]), 'Row 7, column 2: expected "-", but found "x".'],
  [changed([5, 1, "-"]), 'Row 5, column 1: expected "*", but found "-".'],
  [changed([6, 11, " "]), 'Row 6, column 11: expected "-", but found a blank.'],
  [changed([6, 12, "-"]), "Row 6, column 12: the row is longer than 11 characters."],
  [
    changed([2, 10, "B2"]),
    'Row 2, column 10: B has 1 token on the board, so expected "B1", but found "B2".',
  ],
  [
    changed([10, 1, "  "], [7, 1, "D"]),
    "Row 7, column 1: token D is on the board, but its corner has no count.",
  ],
  [
    changed([5, 4, "-"], [5, 9, "--"], [6, 2, "Aa"], [2, 6, "B"], [3, 6, "b"], [2, 10, "B0"]),
    "Row 2, column 6: B has finished, but the game ended when A did.",
  ],
  ["####--*####", "The board has 11 rows, but this text has 1 row."],
])("an impossible board is refused with its place (%#)", (text, message) => {
  expect(() => readBoard(text)).toThrow(message);
});
