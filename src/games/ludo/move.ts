import { actions, type Action } from "../../moldable/tools.js";
import { fields, picture, stack, views, type View } from "../../moldable/view.js";
import { moveActions } from "../actions.js";
import { drawBoard } from "./drawing/board.js";
import { drawMove } from "./drawing/scenes.js";
import type { Game, Position } from "./game.js";
import { lapLength, ringIndexOf } from "./ring.js";
import type { Seat } from "./rules.js";
import type { Progress } from "./token.js";

/** What a move does to the board. It names its tokens, so that it means the same in any copy. */
export interface Advance {
  /** The name of the token that moves. */
  readonly token: string;
  /** Which of its player's tokens that is, counted from 1. */
  readonly number: number;
  /** Its progress before. */
  readonly from: Progress;
  /** Its progress afterwards. */
  readonly to: number;
  /** The name of the token that it captures, if any. */
  readonly captures: string | undefined;
}

/** One roll and what was done with it. It never changes, and it remembers the board of its time. */
export class Move {
  /** Its place in the game, counted from 1. */
  readonly number: number;

  constructor(
    readonly before: Position,
    readonly roll: number,
    /** Absent when nothing could move. */
    readonly advance?: Advance,
  ) {
    this.number = before.moveCount + 1;
  }

  /** Who makes the move. */
  get seat(): Seat {
    return this.before.toMove as Seat;
  }

  /** What happens, in a few words. */
  get outcome(): string {
    if (!this.advance) return "nothing can move";
    const { token, from, to, captures } = this.advance;
    const walk = from === null ? `${token} enters` : `${token} goes to ${this.nameOfPlace(to)}`;
    return captures ? `${walk} and captures ${captures}` : walk;
  }

  /** Moves the token, and sends back the one that it captures. Turns are the game's business. */
  applyTo(game: Game): void {
    if (!this.advance) return;
    const { token, to, captures } = this.advance;
    const victim = captures ? game.tokenNamed(captures) : undefined;
    victim?.returnToCorner();
    game.tokenNamed(token).placeAt(to);
    if (victim && this.before.rules.capturedTo === "start") victim.restart();
  }

  /** Whether another move does the same in the same position. */
  equals({ before, roll, advance }: Move): boolean {
    const own = this.advance;
    if (own?.token !== advance?.token || own?.number !== advance?.number) return false;
    const isSameWay = own?.from === advance?.from && own?.to === advance?.to;
    const isSameOutcome = isSameWay && own?.captures === advance?.captures;
    return isSameOutcome && this.roll === roll && this.before.equals(before);
  }

  /** A new game that stands just after this move. */
  gameAfter(): Game {
    const game = this.before.toGame();
    game.attempt(this.roll, this.advance?.number);
    return game;
  }

  private nameOfPlace(progress: number): string {
    const { size } = this.before.rules;
    const lap = lapLength(this.before.rules);
    if (progress < lap) return `square ${ringIndexOf(this.seat, progress, size)}`;
    return `goal ${progress - lap + 1}`;
  }

  toString(): string {
    return `Move ${this.number}: ${this.seat} rolls ${this.roll}, ${this.outcome}`;
  }

  [views](): View[] {
    return [
      stack("Before and after", () => [
        picture("Before", () => drawMove(this)),
        picture("After", () => drawBoard(this.gameAfter())),
      ]),
      fields("Details", () => ({
        Roll: this.roll,
        Outcome: this.outcome,
        "Previous move": this.before.lastMove,
        "Game before": this.before.toGame(),
        "Game after": this.gameAfter(),
      })),
    ];
  }

  [actions](): Action[] {
    return moveActions(this);
  }
}
