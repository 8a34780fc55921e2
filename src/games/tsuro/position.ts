import { forward, views, type View } from "../../moldable/view.js";
import type { CardSource } from "./card-source.js";
import type { Card } from "./card.js";
import { Game } from "./game.js";
import type { Move } from "./move.js";
import type { Rules } from "./rules.js";
import type { Spot } from "./spot.js";

/** How a game begins. Whatever is left out follows from the rules and the seed. */
export interface SetUp {
  /** Where the tokens stand before the first move, player by player. */
  readonly starts?: readonly Spot[];
  /** Where the cards come from. */
  readonly source?: CardSource;
  /** What the players hold, player by player. If it is given, nothing is dealt. */
  readonly hands?: readonly (readonly Card[])[];
  /** The move after which the game goes on. Through it, the whole history is known. */
  readonly lastMove?: Move;
}

/** One moment of a game, frozen. It is enough to make a game of that moment. */
export class Position implements SetUp {
  constructor(
    readonly rules: Rules,
    readonly seed: number,
    readonly starts: readonly Spot[],
    readonly source: CardSource,
    readonly hands: readonly (readonly Card[])[],
    readonly lastMove: Move | undefined,
  ) {}

  /** How many moves were made before this moment. */
  get moveCount(): number {
    return this.lastMove?.number ?? 0;
  }

  /** A new game that stands at this moment, with other cards or other luck if they are given. */
  toGame(cards: Pick<SetUp, "source" | "hands"> = {}, seed = this.seed): Game {
    const { starts, lastMove } = this;
    const { source = this.source.copy(), hands = this.hands } = cards;
    return new Game(this.rules, seed, { starts, source, hands, lastMove });
  }

  toString(): string {
    return `Position after move ${this.moveCount}`;
  }

  [views](): View[] {
    return [forward("Board", () => this.toGame())];
  }
}
