import { Board } from "./board.js";
import type { Route } from "./route.js";
import { tokenName, type Rules, type Seat } from "./rules.js";

/** What the rules settle about one player. It is the same at every moment of every game. */
export interface Side {
  readonly seat: Seat;
  /** Its way over a board on which nobody plays. */
  readonly route: Route;
  /** The names of its tokens, by number. */
  readonly tokens: readonly string[];
  /** The index of its first token among all the tokens of a game. */
  readonly first: number;
}

// Remembered, so that a simulation does not make a second board for every game.
const knownSides = new WeakMap<Rules, readonly Side[]>();

/** The sides that play under some rules, in the order of play. */
export function sidesUnder(rules: Rules): readonly Side[] {
  const known = knownSides.get(rules);
  if (known) return known;
  const board = new Board(rules);
  const sides = rules.seats.map((seat, order) => ({
    seat,
    route: board.routeOf(seat),
    tokens: Array.from({ length: rules.tokensEach }, (_, at) => tokenName(rules, seat, at + 1)),
    first: order * rules.tokensEach,
  }));
  knownSides.set(rules, sides);
  return sides;
}
