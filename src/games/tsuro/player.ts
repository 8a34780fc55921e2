import { fields, forward, views, type View } from "../../moldable/view.js";
import type { Game } from "./game.js";
import type { Grid } from "./grid.js";
import { Hand } from "./hand.js";
import { Token } from "./token.js";

/** One side of the game. Owns a token and a hand of cards. */
export class Player {
  /** The marker that this player tries to keep on the board. */
  readonly token: Token;
  /** The cards that this player may lay. */
  readonly hand: Hand;

  constructor(
    /** Where the token travels. */
    readonly grid: Grid,
    /** A single character. */
    readonly name: string,
    /** The number of the player's seat, counted from 0. Pictures choose a colour by it. */
    readonly seatIndex: number,
  ) {
    this.token = new Token(this);
    this.hand = new Hand(this);
  }

  /** The game that this player takes part in, if any. Views ask for it. */
  get game(): Game | undefined {
    return this.grid.game;
  }

  /** Whether this player's token has left the game. */
  get isOut(): boolean {
    return this.token.isOut;
  }

  toString(): string {
    return `Player ${this.name}`;
  }

  [views](): View[] {
    return [
      fields("Player", () => ({ Token: this.token, Now: this.token.fate, Hand: this.hand })),
      forward("Hand", () => this.hand),
    ];
  }
}
