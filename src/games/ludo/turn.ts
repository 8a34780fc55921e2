import { table, views, type View } from "../../moldable/view.js";
import { judge, legalMoves, type Verdict } from "./judge.js";
import type { Move } from "./move.js";
import type { Player } from "./player.js";
import type { Position } from "./position.js";
import { Refusal } from "./refusal.js";

/** A roll that waits to be played. Knows what each of the player's tokens could do with it. */
export class Turn {
  /** The legal moves. When no token can move, the only one is to pass. */
  readonly choices: readonly Move[];
  private readonly before: Position;

  constructor(
    readonly player: Player,
    readonly roll: number,
  ) {
    this.before = player.game.position(player);
    this.choices = legalMoves(player, roll, this.before);
  }

  /** Whether no token can move. */
  get mustPass(): boolean {
    return !this.choices[0]?.advance;
  }

  /** The verdict on moving the token with this number, or on passing if there is no number. */
  verdictOn(tokenNumber?: number): Verdict {
    if (tokenNumber !== undefined) {
      const token = this.player.tokens[tokenNumber - 1];
      if (!token) return new Refusal(this.before, this.roll, "noSuchToken");
      const choice = this.choices.find((move) => move.advance?.token === token.name);
      // The game may have moved on, so a refusal is worked out on the board of this turn's time.
      return choice ?? judge(this.before.toGame().tokenNamed(token.name), this.roll, this.before);
    }
    return this.mustPass
      ? (this.choices[0] as Move)
      : new Refusal(this.before, this.roll, "mustMove");
  }

  toString(): string {
    return `Turn of ${this.player.seat} with a ${this.roll}`;
  }

  [views](): View[] {
    return [
      table("Options", () => this.player.tokens.map((token) => this.verdictOn(token.number)), {
        Token: (_, index) => this.player.tokens[index],
        Outcome: (verdict) => verdict.outcome,
      }),
    ];
  }
}
