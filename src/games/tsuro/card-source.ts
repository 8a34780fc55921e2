import { fields, views, type View } from "../../moldable/view.js";
import type { Random } from "../random.js";
import type { Card } from "./card.js";
import { Deck } from "./deck.js";
import type { Player } from "./player.js";

/** Where cards come from. A game knows no more of it than this, so any source can take its place. */
export interface CardSource {
  /**
   * Sees to the hands, at the start and after each card. The players come in the order of play,
   * beginning with the one who has just moved.
   */
  deal(players: readonly Player[], random: Random): void;
  /** A source in the same state, which later deals leave alone. Undo and bots need it. */
  copy(): CardSource;
}

/** The course's source: whoever has run out gets a new set, picked at random. It never runs dry. */
export class RandomSets implements CardSource {
  constructor(
    /** The cards to pick from. */
    private readonly cards: readonly Card[] = Deck.standard.cards,
  ) {}

  deal(players: readonly Player[], random: Random): void {
    for (const { hand, isOut } of players) {
      if (isOut) hand.clear();
      else if (hand.isEmpty) while (!hand.isFull) hand.add(random.pick(this.cards));
    }
  }

  copy(): RandomSets {
    return this;
  }

  toString(): string {
    return "Random sets of three";
  }

  [views](): View[] {
    return [fields("Source", () => ({ "Picks from": new Deck(this.cards) }))];
  }
}
