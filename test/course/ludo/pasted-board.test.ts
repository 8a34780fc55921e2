import fc from "fast-check";
import { expect, test } from "vitest";
import { playOn, randomBot } from "../../../src/games/bot.js";
import { exerciseBoard } from "../../../src/games/ludo/examples/setting-up.js";
import { interpret, readPastedBoard } from "../../../src/course/ludo/figures/pasted-board.js";
import { writePastedBoard } from "../../../src/course/ludo/figures/pasted-board.js";
import { Game } from "../../../src/games/ludo/game.js";
import { course } from "../../../src/games/ludo/rules.js";
import { renderBoard } from "../../../src/games/ludo/text-board.js";

const GAME = exerciseBoard.run();
const PLACES = [3, 16, 7, null, 6, null, null, null];
const placesIn = (game) => game.tokens.map((token) => token.progress);

const DOTS = { "-": ".", "*": "+", $: "=", "#": " " };
const NUMBERED = { A: "A1", a: "A2", B: "B1", b: "B2", C: "C1", c: "C2", D: "D1", d: "D2" };
const COLOURS = { A: "R", a: "r", B: "B", b: "b", C: "Y", c: "y", D: "G", d: "g" };
const EMOJI = { "-": "⬜", "*": "⭐", $: "🏠", "#": "⬛", " ": "⬛", A: "🔴", a: "🟥", B: "🔵", b: "🟦", C: "🟢", c: "🟩", D: "🟡", d: "🟨" }; // prettier-ignore

/** A board as another program prints it: no counts, other symbols, and its own way with a row. */
function printed(game, symbols, row = (cells) => cells.join("")) {
  const rows = renderBoard(game)
    .replace(/[A-D]\d/g, "  ")
    .split("\n")
    .slice(0, 11);
  const cellsOf = (text) => [...text.padEnd(11)].map((it) => symbols[it] ?? it);
  return rows.map((text, index) => row(cellsOf(text), index)).join("\n");
}

const each = (cell) => (cells) => cells.map(cell).join("");
const RULER = `\n${"+---".repeat(11)}+\n`;
const WIDE = { ...DOTS, ...NUMBERED };
const STYLES = [
  ["other symbols", DOTS],
  ["spaced", {}, (cells) => cells.join(" ")],
  ["spaced and indented", DOTS, (cells) => `    ${cells.join("  ")}`],
  ["padded on the right", WIDE, each((it) => it.padEnd(2))],
  ["padded on the left", WIDE, each((it) => it.padStart(2))],
  ["three wide", WIDE, each((it) => it.padStart(3))],
  ["not padded", { ...NUMBERED, " ": "#" }, (cells) => cells.join(" ")],
  ["tabs", WIDE, (cells) => cells.join("\t")],
  ["brackets", { "-": " " }, (cells, row) => cells.map((it, column) => (it === "#" || (Math.abs(row - 5) > 1 && Math.abs(column - 5) > 1) ? "   " : `[${it}]`)).join("")],
  ["framed", WIDE, (cells) => `${RULER}|${cells.map((it) => ` ${it}`.padEnd(3)).join("|")}|`],
  ["row numbers", DOTS, (cells, row) => `${String(row).padStart(2)} ${cells.join(" ")}`],
  ["last digits of row numbers", DOTS, (cells, row) => `${row % 10} ${cells.join(" ")}`],
  ["in a test", DOTS, (cells, row) => `${row ? "  +" : "String board ="} "${cells.join("")}\\n"`],
  ["Arrays.toString", WIDE, (cells) => `[${cells.join(", ")}]`],
  ["in an array", DOTS, (cells) => `  "${cells.join(" ")}",`],
  ["colours that were not understood", DOTS, each((it) => `←[31m${it}←[0m`)],
  ["coloured", DOTS, each((it) => `\u001B[31m${it}\u001B[0m `)],
  ["emoji", EMOJI],
]; // prettier-ignore

const guessesIn = (text, legend = new Map()) =>
  interpret(text, legend).readings.filter(({ isGuess }) => isGuess);
const meaningsOf = (readings) => Object.fromEntries(readings.map((it) => [it.symbol, it.meaning]));
const agreed = (text) => interpret(text, new Map(Object.entries(meaningsOf(guessesIn(text)))));

test.each(STYLES.slice(0, -1))("the guesses are right, but only guesses: %s", (_, symbols, row) => {
  const text = printed(GAME, symbols, row);
  expect(interpret(text, new Map()).game).toBeUndefined();
  expect(guessesIn(text)).toHaveLength(4);
  expect(placesIn(agreed(text).game)).toEqual(PLACES);
});

test("any position in any style reads back, once the reader has named the symbols", () => {
  const property = fc.property(fc.nat(9999), fc.nat(250), (seed, moves) => {
    const game = playOn(new Game(course(), seed), randomBot(), moves);
    expect(placesIn(interpret(renderBoard(game), new Map()).game)).toEqual(placesIn(game));
    for (const [name, symbols, row] of STYLES) {
      const text = printed(game, symbols, row);
      const meaningOf = (symbol) =>
        [..."AaBbCcDd"].find((it) => (symbols[it] ?? it) === symbol.replace(/[[\]]/g, "")) ?? "";
      const legend = new Map(guessesIn(text).map(({ symbol }) => [symbol, meaningOf(symbol)]));
      expect(placesIn(interpret(text, legend).game), name).toEqual(placesIn(game));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test("a colour's seat is guessed from its corner, and a second token's from the first", () => {
  const text = printed(GAME, { ...DOTS, ...COLOURS })
    .replace(/^./, "R")
    .replace(/.$/, "y");
  expect(meaningsOf(guessesIn(text))).toEqual({ R: "A", r: "a", B: "B", Y: "C" });
  expect(meaningsOf(guessesIn(text, new Map([["R", "D"]]))).r).toBe("d");
});

test("a player's two tokens may look alike", () => {
  const text = printed(GAME, { ...DOTS, A: "1", a: "1", B: "2", C: "3" });
  expect(meaningsOf(guessesIn(text))).toEqual({ 1: "Aa", 2: "B", 3: "C" });
  expect(placesIn(agreed(text).game)).toEqual(PLACES);
});

test("a symbol that all tokens share is not taken for an empty square unasked", () => {
  const text = printed(GAME, { ...DOTS, A: "o", a: "o", B: "o", C: "o" });
  expect(guessesIn(text).map(({ symbol }) => symbol)).toEqual(["o"]);
  expect(agreed(text).fault).toContain('Line 5, cell 4: "o" means no token, but the other arms');
});

test("nor is a letter that marks a goal and may be a token too", () => {
  const text = printed(new Game(), DOTS).replace(".==", ".aa").replace("\n+", "\na");
  expect(guessesIn(text).map(({ symbol }) => symbol)).toEqual(["a"]);
});

test("a token is not overlooked because its symbol once meant none", () => {
  const legend = new Map([..."rg"].map((symbol) => [symbol, ""]));
  const empty = printed(new Game(), DOTS).replace(".==", ".rr").replace("==.", "gg.");
  expect(placesIn(interpret(empty, legend).game)).toEqual(Array(8).fill(null));
  expect(interpret(empty.replace("\n+", "\nr"), legend).fault).toContain('cell 1: "r" means no');
  expect(interpret(empty.replace("\n+.", "\n+r"), legend).fault).toContain('cell 2: "r" means no');
});

test("a sign on one start, or a letter that fills one goal, is guessed to be a token", () => {
  const text = printed(new Game(), DOTS).replace("\n+", "\n@").replace("==.", "33.");
  expect(meaningsOf(guessesIn(text))).toEqual({ "@": "A", 3: "Cc" });
});

test.each([
  ["digits for tokens", renderBoard(GAME).replace("A-#--aB", "1-#--12").replace("$C", "$3")],
  ["a count elsewhere", renderBoard(GAME).replace(" B1\nA0 #-$-#", "\nA0 #-$-# B1")],
])("the exercise's board is read with %s", (_, text) =>
  expect(placesIn(agreed(text).game)).toEqual(PLACES),
);

const OWN = printed(GAME, DOTS, (cells) => cells.join(" "));

test("a title, column numbers and a prompt are passed over", () => {
  const text = `Turn 12\r\n0 1 2 3 4 5 6 7 8 9 10\r\n${OWN}\r\nA rolled 3. Which token?`;
  expect(placesIn(agreed(text).game)).toEqual(PLACES);
});

test.each([
  [OWN.trim(), "Line 1, cell 5: a square belongs here, but there is a blank"],
  [printed(GAME, { "-": "." }, (cells) => ` ${cells.join("")}`).trim(), "Line 1, cell 7: a square"],
  [`${OWN}\n${OWN}`, "A board could begin at line 1 or at line 12. Paste just one."],
  [[..."ABCDEFGHIJK"].join("\n"), "a square belongs here, but there is a blank"],
  [`${"#".repeat(13)}\n`.repeat(4) + "#\n".repeat(9), "These 13 lines hold no board of 11 rows"],
  ["", "The board has 11 rows, but this text has 0 rows."],
  [OWN.replace("= =  ", "= = d"), 'Line 6, cell 4: "d" is a token, but a goal has two squares.'],
  [OWN.replace("= =", "d ="), `Line 6, cell 2: "d" means token d, but this is another player's`],
  [OWN.replace(". .", "C ."), 'cell 7: "C" means token C, which is on the board already.'],
])("a board that cannot be read gives a place, and no position (%#)", (text, message) => {
  const { game, fault } = interpret(text, new Map([..."AaBCd"].map((name) => [name, name])));
  expect([game, fault]).toEqual([undefined, expect.stringContaining(message)]);
});

test("what the first version stored is read whole", () => {
  const sample = '{"text":"R . r\\n","legend":[["R","A"],["r","a"],["B","Bb"],["__proto__",""]]}';
  const work = readPastedBoard(JSON.parse(sample));
  expect([work.text, work.legend.get("B")]).toEqual(["R . r\n", "Bb"]);
  expect(JSON.stringify(writePastedBoard(work))).toBe(sample);
});
