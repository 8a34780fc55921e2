// The exercise's text board, put together from small renderers that can each be tested alone.
import { cellOf, cornerSide, gridSide, type Cell } from "./cross.js";
import type { Game } from "./game.js";
import type { Player } from "./player.js";
import type { Seat } from "./rules.js";
import type { Square } from "./square.js";
import type { Token } from "./token.js";

/** A corner of this side has room for a count between its walls. */
const ROOMY_CORNER = 3;

/** A token as one character. */
export function renderToken(token: Token): string {
  return token.name.charAt(0);
}

/** A square as one character: its token, the number of tokens that share it, or its symbol. */
export function renderSquare(square: Square): string {
  const [first, second] = square.occupants;
  if (second) return String(square.occupants.length);
  return first ? renderToken(first) : square.symbol;
}

/** A corner: the player's letter, and how many tokens wait there. */
export function renderCorner(player: Player): string {
  return `${player.seat}${player.waiting.length}`;
}

/** The whole board. What does not fit into it follows on lines of its own. */
export function renderBoard({ board, players }: Pick<Game, "board" | "players">): string {
  const size = gridSide(board.rules);
  const grid = renderWalls(size);
  const write = ([row, column]: Cell, text: string): void => {
    grid[row]?.splice(column, text.length, ...text);
  };

  for (const square of board.squares) write(cellOf(square), renderSquare(square));
  const notes = board.ring.filter((square) => square.occupants.length > 1).map(renderShared);
  if (cornerSide(size) >= ROOMY_CORNER) {
    for (const player of players) write(countCell(player.seat, size), renderCorner(player));
  } else if (players.length > 0) {
    notes.unshift(players.map(renderCorner).join(" "));
  }
  const rows = grid.map((row) => row.join("").trimEnd());
  return [...rows, ...notes].map((line) => `${line}\n`).join("");
}

/** Where a seat's corner count begins. */
export function countCell(seat: Seat, size: number): Cell {
  const side = cornerSide(size);
  const cells: Record<Seat, Cell> = {
    A: [side - 2, 0],
    B: [1, size - 2],
    C: [size - side + 1, size - 2],
    D: [size - 2, 0],
  };
  return cells[seat];
}

function renderShared(square: Square): string {
  return `${square}: ${square.occupants.map((token) => token.name).join(" ")}`;
}

/** Solid wall, but for the inside of each corner, which is open to the side. */
export function renderWalls(size: number): string[][] {
  const wall = cornerSide(size) - 1;
  const fromEdge = (index: number): number => Math.min(index, size - 1 - index);
  const isOpen = (row: number, column: number): boolean =>
    fromEdge(row) > 0 && fromEdge(row) < wall && fromEdge(column) < wall;
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => (isOpen(row, column) ? " " : "#")),
  );
}
