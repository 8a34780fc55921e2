// A design that we did not choose: a renderer that is varied by subclassing. It is for the course's board.
import { cellOf } from "../../../games/ludo/cross.js";
import type { Game } from "../../../games/ludo/game.js";
import type { Square } from "../../../games/ludo/square.js";
import { countCell, renderCorner, renderWalls } from "../../../games/ludo/text-board.js";

/** Renders a board in steps, any of which a subclass may override. */
export class BoardRenderer {
  render({ board, players, rules }: Game): string {
    const grid = renderWalls(rules.size);
    for (const square of board.squares) {
      const [row, column] = cellOf(square);
      grid[row]?.splice(column, 1, this.renderSquare(square));
    }
    for (const player of players) {
      const [row, column] = countCell(player.seat, rules.size);
      grid[row]?.splice(column, 2, ...renderCorner(player));
    }
    return grid.map((row) => `${row.join("").trimEnd()}\n`).join("");
  }

  /** A step that subclasses may override. */
  protected renderSquare(square: Square): string {
    return square.occupants[0]?.name ?? square.symbol;
  }
}
