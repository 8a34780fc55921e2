// A design that we did not choose: a subclass of the game for each way to deal. Only the dealing is here.
import type { Random } from "../../../games/random.js";
import type { Card } from "../../../games/tsuro/card.js";
import { Deck } from "../../../games/tsuro/deck.js";
import { Grid } from "../../../games/tsuro/grid.js";
import { Player } from "../../../games/tsuro/player.js";
import type { Rules } from "../../../games/tsuro/rules.js";

/** A game that leaves it to its subclasses where the cards come from. */
export abstract class DealingGame {
  readonly players: readonly Player[];

  constructor(rules: Rules) {
    const grid = new Grid(rules);
    this.players = rules.names.map((name, seatIndex) => new Player(grid, name, seatIndex));
  }

  /** Sees to the hands, at the start and after each card. */
  abstract deal(random: Random): void;
}

/** A game in which whoever has run out gets a new set. */
export class RandomSetsGame extends DealingGame {
  deal(random: Random): void {
    for (const { hand } of this.players.filter((player) => player.hand.isEmpty)) {
      while (!hand.isFull) hand.add(random.pick(Deck.standard.cards));
    }
  }
}

/** A game in which the players draw from one pile. It has no dragon tile. */
export class PileGame extends DealingGame {
  constructor(
    rules: Rules,
    private pile: readonly Card[],
  ) {
    super(rules);
  }

  deal(random: Random): void {
    for (const { hand } of this.players) {
      while (!hand.isFull && this.pile.length > 0) {
        const card = random.pick(this.pile);
        this.pile = this.pile.filter((each) => each !== card);
        hand.add(card);
      }
    }
  }
}
