// Finds out what a student has pasted, a grid or some cards, and reads it.
import { InputError } from "../../../input/input-error.js";
import { pastedLines, type PastedLine } from "../../../input/pasted-lines.js";
import type { Card } from "../../../games/tsuro/card.js";
import type { Cell } from "../../../games/tsuro/cell.js";
import { Grid } from "../../../games/tsuro/grid.js";
import { course } from "../../../games/tsuro/rules.js";
import { Spot } from "../../../games/tsuro/spot.js";
import { CARD_HEIGHT, CARD_WIDTH, type TextPlace } from "../../../games/tsuro/text-card.js";
import { cornerOf, placeOf, renderGrid } from "../../../games/tsuro/text-grid.js";
import { PastedText } from "./pasted-text.js";
import { readCardPicture, readPairs } from "./read-card.js";

/** A token as a text shows it. How it came there, and so whether it is out, a text does not tell. */
export interface PrintedToken {
  readonly name: string;
  /** The port that it is written on. For a token on the frame, that is of a cell off the grid. */
  readonly spot: Spot;
}

/** A grid with its cards, and the tokens that are written on it. */
export interface PrintedGrid {
  readonly grid: Grid;
  readonly tokens: readonly PrintedToken[];
}

const MAX_SIZE = 12;

/** The grid in a text, or else its cards. A fault is refused with its line and column. */
export function readPasted(pasted: string): PrintedGrid | Card[] {
  const lines = pastedLines(pasted);
  const isFramed = ({ text }: PastedLine): boolean => /^\s*[+|]/.test(text);
  if (lines.some(isFramed)) {
    return readGrid(
      new PastedText(lines.slice(lines.findIndex(isFramed), lines.findLastIndex(isFramed) + 1)),
    );
  }
  const text = new PastedText(lines);
  if (lines.some((line) => /^\s*[.:]/.test(line.text))) return readPictures(text);
  if (lines.length === 0) throw new InputError("Paste a card or a grid, or type four pairs.");
  return lines.map((_, line) => readPairs(text, line));
}

/** Cards side by side and below each other. Other lines are captions. */
function readPictures(text: PastedText): Card[] {
  const cards: Card[] = [];
  for (let top = 0; top < text.height; top++) {
    if (text.at([top, 0]) === ":") throw text.fault([top, 0], "this card has no top edge");
    if (text.at([top, 0]) !== ".") continue;
    if (top + CARD_HEIGHT > text.height) {
      throw text.fault(
        [top, 0],
        `a card has ${CARD_HEIGHT} lines, but this one has ${text.height - top}`,
      );
    }
    for (let left = 0; left < text.placesIn(top).length; left++) {
      if (text.at([top, left]) === " ") continue;
      cards.push(readCardPicture(text, [top, left]).card);
      left += CARD_WIDTH - 1;
    }
    top += CARD_HEIGHT - 1;
  }
  return cards;
}

function readGrid(text: PastedText): PrintedGrid {
  const grid = new Grid({ ...course(), size: sizeOf(text) });
  const tokens = [...readFrame(text, grid), ...grid.cells.flatMap((cell) => readCell(text, cell))];
  for (const token of tokens) {
    const first = tokens.find(({ name }) => name === token.name) ?? token;
    if (first === token) continue;
    const elsewhere = text.describe(placeOf(first.spot, grid));
    throw text.fault(
      placeOf(token.spot, grid),
      `token ${token.name} is here and also at ${elsewhere}`,
    );
  }
  return { grid, tokens };
}

function sizeOf(text: PastedText): number {
  text.expect([0, 0], "+");
  const [, , third] = text.linesBeginningWith("+");
  if (third) throw text.fault([third, 0], "a second frame begins here; paste just one grid");
  const size = (text.height - 2) / CARD_HEIGHT;
  if (Number.isInteger(size) && size >= 1 && size <= MAX_SIZE) return size;
  const rule = `a grid has up to ${MAX_SIZE} rows of ${CARD_HEIGHT} lines between its two edges`;
  throw text.fault([text.height - 1, 0], `${rule}, but this one ends after ${text.height} lines`);
}

/** All around the cells must be as on an empty grid, but for tokens on the ports. */
function readFrame(text: PastedText, grid: Grid): PrintedToken[] {
  const ports = grid.entries.map((entry) => entry.across());
  const portPlaces = ports.map((spot) => String(placeOf(spot, grid)));
  const blank = renderGrid({ grid }).trimEnd().split("\n");
  blank.forEach((characters, line) => {
    const isEdge = line === 0 || line === blank.length - 1;
    [...characters].forEach((character, column) => {
      const isFrame = isEdge || column < 2 || column >= characters.length - 2;
      if (isFrame && !portPlaces.includes(String([line, column])))
        text.expect([line, column], character);
    });
    for (const beyond of text.placesIn(line).slice(characters.length)) text.expect(beyond, " ");
  });
  return ports.flatMap((spot) => {
    const name = text.at(placeOf(spot, grid));
    if (/[ |-]/.test(name)) throw text.unexpected(placeOf(spot, grid), '"o" or a token');
    return name === "o" ? [] : [{ name, spot }];
  });
}

/** Lays the cell's card, if it has one. An empty cell may show its row and column. */
function readCell(text: PastedText, cell: Cell): PrintedToken[] {
  const [top, left] = cornerOf(cell);
  const places = Array.from({ length: CARD_WIDTH * CARD_HEIGHT }, (_, index): TextPlace => [
    top + Math.floor(index / CARD_WIDTH),
    left + (index % CARD_WIDTH),
  ]);
  const written = places.filter((place) => text.at(place) !== " ");
  const content = written.map((place) => text.at(place)).join("");
  if (content === "" || content === `${cell.row},${cell.col}`) return [];
  if (written[0] && written.length < CARD_WIDTH) {
    throw text.unexpected(written[0], "a whole card or an empty cell");
  }
  const { card, tokens } = readCardPicture(text, [top, left]);
  cell.lay(card);
  return [...tokens].map(([port, name]) => ({ name, spot: new Spot(cell.row, cell.col, port) }));
}
