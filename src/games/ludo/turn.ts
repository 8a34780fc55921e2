import { requires } from "../../moldable/contracts.js";
import { table, views, type View } from "../../moldable/view.js";
import type { Position } from "./game.js";
import { choicesIn, judge, judgePass, type Verdict } from "./judge.js";
import type { Move } from "./move.js";
import type { Player } from "./player.js";

/** A roll that waits to be played. Knows what each of the player's tokens could do with it. */
export class Turn {
  /** The legal moves. When no token can move, the only one is to pass. */
  readonly choices: readonly Move[];

  constructor(
    readonly player: Player,
    readonly roll: number,
    /** How the game stands before the move. */
    readonly before: Position,
  ) {
    requires(before.toMove === player.seat, "the player is to move");
    this.choices = choicesIn(before, roll);
  }

  /** Whether no token can move. */
  get mustPass(): boolean {
    return !this.choices[0]?.advance;
  }

  /** The verdict on moving the token with this number, or on passing if there is no number. */
  verdictOn(tokenNumber?: number): Verdict {
    const choice = this.choices.find((move) => move.advance?.number === tokenNumber);
    if (choice) return choice;
    const { before, roll } = this;
    return tokenNumber === undefined ? judgePass(before, roll) : judge(before, roll, tokenNumber);
  }

  private get verdicts(): Verdict[] {
    return this.player.tokens.map((token) => this.verdictOn(token.number));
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
