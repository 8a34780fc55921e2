// A game that stands as a printed grid does, so that the reader can play on from it.
import type { Game } from "../../../games/tsuro/game.js";
import type { Grid } from "../../../games/tsuro/grid.js";
import { fromRecord } from "../../../games/tsuro/record.js";
import { Spot } from "../../../games/tsuro/spot.js";
import { InputError } from "../../../input/input-error.js";
import { attempt } from "../../../moldable/reflect.js";
import { readPasted, type PrintedGrid, type PrintedToken } from "./read-pasted.js";

/** The game that a pasted text shows, if it is a grid from which one can play on. */
export function gameIn(text: string): Game | undefined {
  return attempt(() => {
    const pasted = readPasted(text);
    return Array.isArray(pasted) ? undefined : gameOn(pasted);
  }, undefined);
}

/** The tokens that face an empty cell, by name. Any other is out, or has not been moved yet. */
function tokensInPlay({ grid, tokens }: PrintedGrid): PrintedToken[] {
  const facesEmptyCell = ({ spot }: PrintedToken): boolean =>
    grid.emptyCells.some((cell) => cell === grid.cellOf(spot.across()));
  return tokens.filter(facesEmptyCell).sort((a, b) => a.name.localeCompare(b.name));
}

/**
 * A game of the tokens that are in play, under the course's rules. Those let a card go on any cell,
 * so the cards can be laid in any order once each token's start is known.
 */
export function gameOn(printed: PrintedGrid, toMove?: string): Game {
  const { grid } = printed;
  const tokens = tokensInPlay(printed);
  if (tokens.length < 2)
    throw new InputError("To play on, at least two tokens must face an empty cell.");
  const moves = grid.cells.flatMap(({ card, row, col }) =>
    card ? { card: card.code, turns: card.turns, row, col } : [],
  );
  const names = tokens.map(({ name }) => name);
  // The players take the cards in turn, so who moves next depends on who began.
  const first = toMove
    ? (names.indexOf(toMove) + moves.length * (names.length - 1)) % names.length
    : 0;
  return fromRecord({
    format: 1,
    game: "tsuro",
    rules: "course",
    options: { size: grid.size },
    start: Object.fromEntries(tokens.map((token) => [token.name, { ...startOf(token, grid) }])),
    order: [...names.slice(first), ...names.slice(0, first)],
    moves,
  });
}

/** Follows a token's path backwards, to the rim. */
function startOf({ name, spot }: PrintedToken, grid: Grid): Spot {
  let behind = spot;
  for (let cell = grid.cellOf(behind); cell; cell = grid.cellOf(behind)) {
    if (!cell.card) throw new InputError(`To play on, a path must lead from the rim to ${name}.`);
    behind = new Spot(cell.row, cell.col, cell.card.exitFor(behind.port)).across();
  }
  return behind.across();
}
