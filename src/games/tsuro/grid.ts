import { picture, table, text, views, type View } from "../../moldable/view.js";
import { cardIcon } from "./card-views.js";
import type { Card } from "./card.js";
import { Cell } from "./cell.js";
import { drawBoard } from "./drawing/board.js";
import type { Game } from "./game.js";
import { Spot } from "./spot.js";
import { renderGrid } from "./text-grid.js";

/** The square of cells on which cards are laid. Knows where its rim is. */
export class Grid {
  /** The cells, row by row. */
  readonly cells: readonly Cell[];

  constructor(
    readonly game: Game,
    /** How many cells a side has. */
    readonly size: number,
  ) {
    const cells: Cell[] = [];
    for (let row = 1; row <= size; row++) {
      for (let col = 1; col <= size; col++) cells.push(new Cell(this, row, col));
    }
    this.cells = cells;
  }

  /** The cells that have no card yet. */
  get emptyCells(): Cell[] {
    return this.cells.filter((cell) => !cell.card);
  }

  /** The cards that have been laid. */
  get cards(): Card[] {
    return this.cells.flatMap((cell) => cell.card ?? []);
  }

  /** The ports on the rim, where tokens start and leave, clockwise from the top left. */
  get entries(): Spot[] {
    const { size } = this;
    const up = Array.from({ length: size }, (_, index) => index + 1);
    const down = up.map((line) => size + 1 - line);
    return [
      ...up.flatMap((col) => [new Spot(1, col, 1), new Spot(1, col, 2)]),
      ...up.flatMap((row) => [new Spot(row, size, 3), new Spot(row, size, 4)]),
      ...down.flatMap((col) => [new Spot(size, col, 5), new Spot(size, col, 6)]),
      ...down.flatMap((row) => [new Spot(row, 1, 7), new Spot(row, 1, 8)]),
    ];
  }

  /** The cell in a row and column, unless that is off the grid. */
  cellAt(row: number, col: number): Cell | undefined {
    const isInside = this.hasLine(row) && this.hasLine(col);
    return isInside ? this.cells[(row - 1) * this.size + (col - 1)] : undefined;
  }

  /** The cell that a spot belongs to, unless that is off the grid. */
  cellOf({ row, col }: Spot): Cell | undefined {
    return this.cellAt(row, col);
  }

  /** Whether a spot is a port on the rim. */
  isEntry(spot: Spot): boolean {
    return this.cellOf(spot) !== undefined && this.cellOf(spot.across()) === undefined;
  }

  private hasLine(number: number): boolean {
    return Number.isInteger(number) && number >= 1 && number <= this.size;
  }

  toString(): string {
    return `Grid of ${this.size} by ${this.size}`;
  }

  [views](): View[] {
    return [
      picture("Board", () => drawBoard(this.game)),
      table("Cells", () => this.cells, {
        Cell: (cell) => cell,
        Card: ({ card }) => card && cardIcon(card),
      }),
      text("Text", () => renderGrid(this.game)),
    ];
  }
}
