import { expect, test } from "vitest";
import { columnsOf, terminalLines } from "../../src/inspector/terminal-text.js";

const changesIn = (now, before) =>
  terminalLines([now], [before]).flatMap((line, row) =>
    line.filter((run) => run.isChanged).map(({ column, text }) => `${row},${column} ${text}`),
  );

test.each([
  ["a\tb|", 9],
  ["12345678\t|", 16],
  ["┌─┬─┐|", 5],
  ["🎲🔴|", 4],
  ["❤️👩‍👩‍👧|", 4],
  ["漢e\u0301|", 3],
  ["\u001b[1;31mR\u001b[0m\u001b[K.|", 2],
  ["gone\rab|", 2],
])("in %j the bar stands in column %i", (text, column) => {
  expect(columnsOf(terminalLines([`${text}\r\n`])) - 1).toBe(column);
});

test("a colour lasts over lines and pieces, and each run knows its piece", () => {
  const lines = terminalLines(["\u001b[31m", "a\n", "b\u001b[0m", "c\n"]);
  const runs = lines.flat().map(({ text, piece, colouring }) => [text, piece, colouring.onLight]);
  expect(runs).toEqual([
    ["a", 1, "rgb(187,0,0)"],
    ["b", 2, "rgb(187,0,0)"],
    ["c", 3, undefined],
  ]);
});

test("white is darkened for a light page, unless it has a ground of its own", () => {
  const [[bare, onBlue]] = terminalLines(["\u001b[97ma\u001b[44mb"]);
  expect(Number(/\d+/.exec(bare.colouring.onLight)[0])).toBeLessThan(110);
  expect(onBlue.colouring).toMatchObject({
    onLight: "rgb(255, 255, 255)",
    ground: "rgb(0, 0, 187)",
  });
});

test("a board's changes are found below any number of messages, and a new colour is one", () => {
  const before = "RED rolls 1\n+-------+\n|R . . .|\n|. . X .|\n+-------+";
  const now =
    "It is BLUE's go\nSix!\n+-------+\n|. R . .|\n|. . \u001b[34mX\u001b[0m .|\n+-------+";
  expect(changesIn(now, before)).toEqual(["3,1 .", "3,3 R", "4,5 X"]);
});
