import { FACING, sideOf, type Port } from "./port.js";

/** The way to the neighbouring cell on each side: top, right, bottom, left. */
const ROW_STEPS = [-1, 0, 1, 0];
const COL_STEPS = [0, 1, 0, -1];

/** One port of one cell. Rows and columns count from 1 at the top left. It never changes. */
export class Spot {
  constructor(
    readonly row: number,
    readonly col: number,
    readonly port: Port,
  ) {}

  /** The same point as the neighbouring cell knows it. At the rim, that cell is off the grid. */
  across(): Spot {
    const side = sideOf(this.port);
    const row = this.row + (ROW_STEPS[side] as number);
    const col = this.col + (COL_STEPS[side] as number);
    return new Spot(row, col, FACING[this.port]);
  }

  /** Whether another spot is the same port of the same cell. */
  equals(other: Spot | undefined): boolean {
    return this.row === other?.row && this.col === other.col && this.port === other.port;
  }

  toString(): string {
    return `row ${this.row}, column ${this.col}, port ${this.port}`;
  }
}
