import { requires } from "../../moldable/contracts.js";
import { picture, table, text, views, type View } from "../../moldable/view.js";
import { cardIcon } from "./card-views.js";
import type { Card } from "./card.js";
import { Cell } from "./cell.js";
import { drawBoard } from "./drawing/board.js";
import type { Game } from "./game.js";
import type { Rules } from "./rules.js";
import { Spot } from "./spot.js";
import { renderGrid } from "./text-grid.js";
import type { Token } from "./token.js";

/** The square of cells on which cards are laid. Knows its rim, and the tokens that are on it. */
export class Grid {
  /** The cells, row by row. */
  readonly cells: readonly Cell[];
  /** How many cells a side has. */
  readonly size: number;
  /** A game fills this in, so that views can show the whole game. No rule reads it. */
  game: Game | undefined;
  private readonly started: Token[] = [];

  constructor(readonly rules: Rules) {
    this.size = rules.size;
    this.cells = this.lines.flatMap((row) => this.lines.map((col) => new Cell(this, row, col)));
  }

  /** The tokens that have started, whether or not they are out. */
  get tokens(): readonly Token[] {
    return this.started;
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
    const { size, lines: up } = this;
    const down = [...up].reverse();
    return [
      ...up.flatMap((col) => [new Spot(1, col, 1), new Spot(1, col, 2)]),
      ...up.flatMap((row) => [new Spot(row, size, 3), new Spot(row, size, 4)]),
      ...down.flatMap((col) => [new Spot(size, col, 5), new Spot(size, col, 6)]),
      ...down.flatMap((row) => [new Spot(row, 1, 7), new Spot(row, 1, 8)]),
    ];
  }

  /** The cell in a row and column, unless that is off the grid. */
  cellAt(row: number, col: number): Cell | undefined {
    const isInside = [row, col].every((n) => Number.isInteger(n) && n >= 1 && n <= this.size);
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

  /** Whether a token has started at a spot. */
  isTaken(spot: Spot): boolean {
    return this.started.some((token) => spot.equals(token.start));
  }

  /** Lets a token in. Requires a port on the rim at which no other has started. */
  admit(token: Token, entry: Spot): void {
    requires(this.isEntry(entry), "a token starts on the rim", this);
    requires(!this.isTaken(entry), "no other token starts there", this);
    this.started.push(token);
  }

  /** A copy of its game, if it has one, for a broken contract to show. */
  snapshot(): Game | undefined {
    return this.game?.snapshot();
  }

  /** The numbers of the rows, and of the columns. */
  private get lines(): number[] {
    return Array.from({ length: this.size }, (_, index) => index + 1);
  }

  toString(): string {
    return `Grid of ${this.size} by ${this.size}`;
  }

  [views](): View[] {
    return [
      picture("Board", () => drawBoard({ grid: this })),
      table("Cells", () => this.cells, {
        Cell: (cell) => cell,
        Card: ({ card }) => card && cardIcon(card),
      }),
      text("Text", () => renderGrid({ grid: this })),
    ];
  }
}
