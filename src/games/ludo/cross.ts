// Where the squares lie when the ring is folded into a cross. Only text and pictures need this.
import { requires } from "../../moldable/contracts.js";
import { ringLength } from "./ring.js";
import type { Rules } from "./rules.js";
import type { Square } from "./square.js";

/** A place on the square grid, counted from 0 at the top left. */
export type Cell = readonly [row: number, column: number];

/** The side of the grid. A cross needs an odd one, and arms that are long enough for the goals. */
export function gridSide({ size, goalSquares }: Rules): number {
  return Math.max(size % 2 === 1 ? size : size + 1, 2 * goalSquares + 3);
}

/** The side of the four corner blocks that the cross leaves free. */
export function cornerSide(size: number): number {
  return (size - 3) / 2;
}

/** The cell of a square. A's quarter is worked out, then turned to the square's own quarter. */
export function cellOf({ board, location }: Square): Cell {
  requires(board, "the square lies on a board");
  const { size, hasShortLap } = board.rules;
  const side = gridSide(board.rules);
  // A goal branches off at the end of an arm. If the lap is short, the start comes one cell later.
  const index = (location.ringIndex + (hasShortLap ? 1 : 0)) % ringLength(size);
  const quarter = Math.floor(index / (size - 1));
  // A ring that is too short for its grid leaves out cells, and the inner corner first.
  const step = Math.round(((index % (size - 1)) * (side - 2)) / (size - 2));
  const [row, column] = cellInFirstQuarter(step, side);
  // At the end of A's quarter, inwards is down.
  return turned([row + location.depth, column], quarter, side);
}

/** From A's start the ring runs to the right, then up, then one step right again. */
function cellInFirstQuarter(step: number, size: number): Cell {
  const bend = cornerSide(size);
  if (step <= bend) return [bend, step];
  if (step <= 2 * bend) return [2 * bend - step, bend];
  return [0, bend + 1];
}

/** A cell after some clockwise quarter turns of the whole board. */
export function turned([row, column]: Cell, quarters: number, size: number): Cell {
  return quarters === 0 ? [row, column] : turned([column, size - 1 - row], quarters - 1, size);
}
