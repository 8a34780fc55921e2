// What the position editor makes of its text box, and how that is stored.
import * as v from "valibot";
import type { Game } from "../../../games/ludo/game.js";
import type { Seat } from "../../../games/ludo/rules.js";
import { InputError } from "../../../input/input-error.js";
import { conform, listOf, objectOf } from "../../../input/schema.js";
import { BoardCells } from "./board-cells.js";
import { MEANINGS, readOwnBoard, readSymbols, type Legend, type Reading } from "./own-symbols.js";
import { isExerciseBoard, readBoard } from "./read-board.js";

/** What the reader has put into the editor. */
export interface PastedBoard {
  /** What is in the text box, or null while that shows the table's own board. */
  readonly text: string | null;
  readonly legend: Legend;
}

/** What a text amounts to. It has no game while it has a fault, or while any meaning is a guess. */
export interface Interpretation {
  /** The board's own symbols, unless it is written in the exercise's. */
  readonly readings: readonly Reading[];
  readonly game?: Game;
  readonly fault?: string;
}

const STORED = objectOf({
  text: v.nullable(v.string()),
  legend: listOf(v.tuple([v.string(), v.picklist(MEANINGS)])),
});

/** The editor's work in some parsed JSON. */
export function readPastedBoard(data: unknown): PastedBoard {
  const { text, legend } = conform(STORED, data);
  return { text, legend: new Map(legend) };
}

/** The editor's work as JSON holds it. */
export function writePastedBoard({ text, legend }: PastedBoard): unknown {
  return { text, legend: [...legend] };
}

/** Reads a text board in any symbols. */
export function interpret(text: string, legend: Legend, toMove?: Seat): Interpretation {
  let readings: Reading[] = [];
  try {
    if (isExerciseBoard(text)) return { readings, game: readBoard(text, toMove) };
    const cells = BoardCells.in(text);
    readings = readSymbols(cells, legend);
    if (readings.some(({ isGuess }) => isGuess)) return { readings };
    return { readings, game: readOwnBoard(cells, readings, toMove) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { readings, fault: error.message };
  }
}
