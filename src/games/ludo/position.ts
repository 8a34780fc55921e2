import { forward, views, type View } from "../../moldable/view.js";
import { Game } from "./game.js";
import type { Move } from "./move.js";
import type { Rules, Seat } from "./rules.js";
import type { Progress } from "./token.js";

/** One moment of a game, frozen. It is enough to make a game of that moment, with no replay. */
export class Position {
  constructor(
    readonly rules: Rules,
    readonly seed: number,
    /** The progress of every token, in the order of `Game.tokens`. */
    readonly progress: readonly Progress[],
    readonly toMove: Seat | null,
    /** The seats that have finished, in order. */
    readonly ranking: readonly Seat[] = [],
    /** The move that led here. Through it, the whole history is known. */
    readonly lastMove?: Move,
  ) {}

  /** How many moves were made before this moment. */
  get moveCount(): number {
    return this.lastMove?.number ?? 0;
  }

  /** A new game that stands at this moment. */
  toGame(): Game {
    const game = new Game(this.rules, this.seed);
    game.restore(this);
    return game;
  }

  toString(): string {
    return `Position after move ${this.moveCount}`;
  }

  [views](): View[] {
    return [forward("Board", () => this.toGame())];
  }
}
