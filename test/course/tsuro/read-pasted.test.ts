import fc from "fast-check";
import { expect, test } from "vitest";
import { playOn, randomBot } from "../../../src/games/bot.js";
import { Card } from "../../../src/games/tsuro/card.js";
import { Deck } from "../../../src/games/tsuro/deck.js";
import { describePath, isOn, pathsOn } from "../../../src/course/tsuro/figures/grid-paths.js";
import { gameIn, gameOn } from "../../../src/course/tsuro/figures/playable-grid.js";
import { readPasted } from "../../../src/course/tsuro/figures/read-pasted.js";
import { Game } from "../../../src/games/tsuro/game.js";
import { Grid } from "../../../src/games/tsuro/grid.js";
import { course } from "../../../src/games/tsuro/rules.js";
import { renderCard, renderCards } from "../../../src/games/tsuro/text-card.js";
import { renderGrid } from "../../../src/games/tsuro/text-grid.js";

const CARD = renderCard(Card.parse("18 26 35 47")).join("\n");
const GRID = `\
+---X-----o----o-----o---+
| .-1-.-.-2-..-7-.-.-8-. |
| : 8     6 :: 1     6 : |
o 8 1     5 36 8     7 1 o
o 7 4     7 45 3     4 2 o
| : 2     3 :: 2     5 : |
| .-6-.-.-Y-..-4-.-.-3-. |
|                        |
|                        |
o                        Z
o                        o
|                        |
|                        |
+---o-----o----o-----o---+`;

test("every card reads back, however it lies, alone, in a row and as pairs", () => {
  for (const card of Deck.standard.cards) {
    const turned = [0, 1, 2, 3].map((turns) => card.rotated(turns));
    const row = renderCards(turned, ["1", "2", "3", "4"]);
    const column = turned.map((each) => renderCard(each).join("\n")).join("\n\n");
    expect(readPasted(row).map(String)).toEqual(turned.map(String));
    expect(readPasted(column).map(String)).toEqual(turned.map(String));
    expect(readPasted(card.code).map(String)).toEqual([String(card)]);
  }
});

test("any grid of any game reads back, and each token is on the path that it came by", () => {
  const between = (min, max) => fc.integer({ min, max });
  const games = fc.tuple(between(2, 8), between(2, 6), fc.nat(9999), fc.nat(30), fc.boolean());
  const property = fc.property(games, ([players, size, seed, moves, hasCaptions]) => {
    const game = playOn(new Game(course({ players, size }), seed), randomBot(), moves);
    const text = renderGrid(game, hasCaptions ? ({ row, col }) => `${row},${col}` : undefined);
    const { grid, tokens } = readPasted(text);
    const cardsOn = ({ cells }) => cells.map(({ card }) => String(card));
    expect(cardsOn(grid)).toEqual(cardsOn(game.grid));
    expect(tokens.map(({ name }) => name).sort()).toEqual((text.match(/[A-H]/g) ?? []).sort());

    const paths = pathsOn(grid);
    expect(paths.flat()).toHaveLength(4 * grid.cards.length);
    for (const { name, place, path } of game.tokens.filter((token) => !token.isOut)) {
      const token = tokens.find((each) => each.name === name);
      expect(token.spot.across()).toEqual(place);
      expect(paths.find((each) => isOn(each, token)) ?? []).toEqual(path);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ["as printed", GRID],
  ["with CRLF and a byte-order mark", `\uFEFF${GRID.replaceAll("\n", "\r\n")}`],
  ["indented but for the first line", GRID.replaceAll("\n", "  \n\t")],
  ["with no-break spaces", GRID.replaceAll(" ", "\u00A0")],
  ["in colour", GRID.replace("X", "\u001B[1;31mX\u001B[0m")],
  ["as a test spells it", GRID.replace(/.+/g, '    "$&\\n"')],
  ["among other output", `\`\`\`\nTurn 3\n${GRID}\nYour cards:\n${CARD}\n\`\`\``],
])("a grid is read %s", (_name, text) => {
  const { grid, tokens } = readPasted(text);
  expect(grid.cards.map(String)).toEqual(["Card 18 26 35 47", "Card 17 24 35 68 turned 90°"]);
  const pathOf = (token) => pathsOn(grid).find((path) => isOn(path, token));
  expect(tokens.map((it) => [it.name, pathOf(it) && describePath(pathOf(it), grid)])).toEqual([
    [
      "X",
      "a path of 1 step between the rim at row 1, column 1, port 1 and the rim at row 1, column 1, port 8",
    ],
    ["Z", undefined],
    [
      "Y",
      "a path of 2 steps between the rim at row 1, column 2, port 2 and the empty cell at row 2, column 1, port 2",
    ],
  ]);
});

test("a path that closes on itself is a loop", () => {
  const grid = new Grid(course());
  for (const col of [1, 2]) grid.cellAt(1, col).lay(Card.parse("12 34 56 78"));
  expect(describePath(pathsOn(grid).at(-1), grid)).toBe(
    "a loop of 2 steps through row 1, column 1, port 3",
  );
});

test.each([
  "18263547",
  "1-8, 2-6, 3-5, 4-7",
  "[(1, 8), (2, 6), (3, 5), (4, 7)]",
  "1 8 2 6 3 5 4 7",
])("%s is four pairs", (text) =>
  expect(readPasted(text).map(String)).toEqual(["Card 18 26 35 47"]),
);

test("numbers that are set off in twos are pairs, though they could be a list of exits", () => {
  expect(readPasted("21 43 65 87")[0].exitFor(3)).toBe(4);
});

test.each([
  ["18 26 35 49", 'Line 1, column 11: expected a port from 1 to 8, but found "9".'],
  ["\n  18 26 35 41", "Line 2, column 13: port 1 has a path already, and port 7 has none."],
  ["18 26 35", "Line 1, column 9: a card is four pairs like 18 26 35 47, but this lacks 4, 7."],
  ["8 6 5 7 3 2 4 1", "Line 1, column 1: these could be four pairs, or where ports 1 to 8 lead"],
  ["8657 3241", "Line 1, column 1: these could be four pairs, or where ports 1 to 8 lead"],
  [`${GRID}\nTurn 2\n${GRID}`, "Line 16, column 1: a second frame begins here; paste just one grid."],
  [CARD.replace(": 8", ": 7"), "Line 2, column 3: port 1 leads to 7, but port 7 leads to 4 (line 4, column 3)."],
  [CARD.replace(": 8", ": 1"), "Line 2, column 3: port 1 leads to itself."],
  [CARD.replace("-6-", "-5-"), "Line 6, column 3: expected port 6, as the numbers run clockwise"],
  [CARD.replace(/ +/g, " "), 'Line 2, column 5: expected a blank, but found "6".'],
  [CARD.slice(0, -12), "Line 1, column 1: a card has 6 lines, but this one has 5."],
  [GRID.replace("Z", "X"), "Line 10, column 26: token X is here and also at line 1, column 5."],
  [GRID.replace("X-", "-X"), 'Line 1, column 6: expected "-", but found "X".'],
  [GRID.replace("Z", "|"), 'Line 10, column 26: expected "o" or a token, but found "|".'],
  [GRID.replace("o   ", "o  W"), 'Line 10, column 4: expected a whole card or an empty cell, but found "W".'],
  [GRID.replace(/\n.*$/, ""), "Line 13, column 1: a grid has up to 12 rows of 6 lines"],
  [" \n", "Paste a card or a grid, or type four pairs."],
])("a fault is named with its place (%#)", (text, message) => {
  expect(() => readPasted(text)).toThrow(message);
}); // prettier-ignore

test.each([0, 1, 2, 3])("a card is read from its own caption, turned %i times", (turns) => {
  const card = Card.parse("18 26 35 47").rotated(turns);
  expect(readPasted(String(card)).map(String)).toEqual([String(card)]);
});

test("one can play on from any grid of a game that goes on, with any player to move", () => {
  let tried = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const rules = course({ players: ["X", "Y", "Z"], size: 4 });
    const game = playOn(new Game(rules, seed), randomBot(), seed % 9);
    const placesIn = ({ tokens }) =>
      tokens.flatMap(({ name, place }) => (place ? `${name} ${place}` : [])).sort();
    if (game.isOver) continue;
    const read = gameOn(readPasted(renderGrid(game)), game.toMove);
    expect(placesIn(read)).toEqual(placesIn(game));
    expect(read.grid.cards.map(String)).toEqual(game.grid.cards.map(String));
    expect(read.toMove).toBe(game.toMove);
    expect(read.beginTurn().length).toBeGreaterThan(0);
    tried++;
  }
  expect(tried).toBeGreaterThan(20);
  expect(gameIn("18 26 35 47")).toBeUndefined();
});
