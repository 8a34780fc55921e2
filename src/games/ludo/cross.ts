// Where the squares lie when the ring is folded into a cross. Only text and pictures need this.
import { SEATS } from "./rules.js";
import { GoalSquare, type Square } from "./square.js";

/** A place on the square grid, counted from 0 at the top left. */
export type Cell = readonly [row: number, column: number];

/** The side of the four corner blocks that the cross leaves free. */
export function cornerSide(size: number): number {
  return (size - 3) / 2;
}

/** The cell of a square. A's quarter is worked out, then turned to the square's own quarter. */
export function cellOf(square: Square): Cell {
  const { size } = square.board.game.rules;
  if (square instanceof GoalSquare) {
    return turned([(size - 1) / 2, square.index + 1], SEATS.indexOf(square.seat), size);
  }
  const quarter = Math.floor(square.index / (size - 1));
  return turned(cellInFirstQuarter(square.index % (size - 1), size), quarter, size);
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
