// Cards and games that several examples start from.
import { Card } from "../../card.js";
import { DrawPile } from "../../draw-pile.js";
import type { Game } from "../../game.js";
import type { Rules } from "../../rules.js";
import { setUp } from "../../set-up.js";
import { Spot } from "../../spot.js";

/** Every path goes straight across. */
export const STRAIGHT = Card.parse("16 25 38 47");

/** Every path turns back to its own side. */
export const U_TURN = Card.parse("12 34 56 78");

/** Every path goes round the nearest corner. */
export const BEND = Card.parse("18 23 45 67");

/** A starts at the top of column 2, B at the left of row 3, and C at the left of row 1. */
const STARTS = [new Spot(1, 2, 1), new Spot(3, 1, 7), new Spot(1, 1, 7)];

/** A game whose players hold these cards. If the rules have a pile, it is empty. */
export function gameHolding(rules: Rules, ...hands: Card[][]): Game {
  const source = rules.hasPile ? new DrawPile([]) : undefined;
  return setUp(rules, STARTS.slice(0, hands.length), 1, { hands, source });
}
