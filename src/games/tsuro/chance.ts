// What a game's seed decides: the starts, and the order of the pile.
import { randomAt } from "../random.js";
import { RandomSets, type CardSource } from "./card-source.js";
import { Deck } from "./deck.js";
import { DrawPile } from "./draw-pile.js";
import type { Grid } from "./grid.js";
import type { Rules } from "./rules.js";
import type { Spot } from "./spot.js";

// Their places in the seed's sequence. Those from 0 on belong to the deal after each move.
const [STARTS, SHUFFLE] = [-2, -1];

/** A port on the rim for each player, or none if the rules let them choose. */
export function randomStarts({ rules, entries }: Grid, seed: number): Spot[] {
  if (rules.choosesStart) return [];
  return randomAt(seed, STARTS).shuffled(entries).slice(0, rules.names.length);
}

/** The source of cards that the rules ask for. */
export function sourceFor({ hasPile }: Rules, seed: number): CardSource {
  const { cards } = Deck.standard;
  return hasPile ? new DrawPile(randomAt(seed, SHUFFLE).shuffled(cards)) : new RandomSets(cards);
}
