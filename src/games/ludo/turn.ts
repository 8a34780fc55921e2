import { table, views, type View } from "../../moldable/view.js";
import { judge, type Verdict } from "./judge.js";
import { Move } from "./move.js";
import type { Player } from "./player.js";
import type { Position } from "./position.js";
import { Refusal } from "./refusal.js";

/** A roll that waits to be played. Knows what each of the player's tokens could do with it. */
export class Turn {
  /** The legal moves. When no token can move, the only one is to pass. */
  readonly choices: readonly Move[];
  private readonly verdicts: readonly Verdict[];
  private readonly before: Position;

  constructor(
    readonly player: Player,
    readonly roll: number,
  ) {
    const before = player.game.position(player);
    this.before = before;
    this.verdicts = player.tokens.map((token) => judge(token, roll, before));
    const moves = this.verdicts.filter((verdict) => verdict instanceof Move);
    this.choices = moves.length > 0 ? moves : [new Move(before, roll)];
  }

  /** Whether no token can move. */
  get mustPass(): boolean {
    return !this.choices[0]?.advance;
  }

  /** The verdict on moving the token with this number, or on passing if there is no number. */
  verdictOn(tokenNumber?: number): Verdict {
    if (tokenNumber !== undefined) {
      return this.verdicts[tokenNumber - 1] ?? new Refusal(this.before, this.roll, "noSuchToken");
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
      table("Options", () => this.verdicts, {
        Token: (_, index) => this.player.tokens[index],
        Outcome: (verdict) => verdict.outcome,
      }),
    ];
  }
}
