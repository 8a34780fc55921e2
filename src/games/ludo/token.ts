import { ensures, requires } from "../../moldable/contracts.js";
import { fields, picture, stack, table, views, type View } from "../../moldable/view.js";
import { FACES } from "./die.js";
import { drawPath } from "./drawing/scenes.js";
import type { Player } from "./player.js";
import { tokenName } from "./rules.js";
import type { Square } from "./square.js";
import { judgeToken } from "./what-if.js";

/** How far along its route a token is, or `null` while it waits in the corner. */
export type Progress = number | null;

/** A playing piece. Knows how far it has come, and keeps the squares informed as it moves. */
export class Token {
  /** What the board calls it, such as `a` or `A2`. */
  readonly name: string;
  private walked: Progress = null;

  constructor(
    readonly player: Player,
    /** Which of its player's tokens it is, counted from 1. */
    readonly number: number,
  ) {
    this.name = tokenName(player.board.rules, player.seat, number);
  }

  /** 0 on the start square, one more for each step after it, and `null` in the corner. */
  get progress(): Progress {
    return this.walked;
  }

  /** The square that it stands on, unless it is in the corner. */
  get square(): Square | undefined {
    return this.walked === null ? undefined : this.player.route.squareAt(this.walked);
  }

  /** Whether it has yet to enter the board. */
  get isInCorner(): boolean {
    return this.walked === null;
  }

  /** Whether it has left the ring for its goal. */
  get isInGoal(): boolean {
    return this.walked !== null && this.walked >= this.player.route.goalBegins;
  }

  /** Walks some steps along the route, whoever's turn it is. Requires a free square at the end. */
  move(steps: number): void {
    const { board } = this.player;
    requires(this.walked !== null, "the token is on the board", board);
    requires(Number.isInteger(steps) && steps > 0, "a token moves forward by whole steps", board);
    this.placeAt(this.walked + steps);
  }

  /** Jumps to a place on the route. Requires that the place exists and has room. */
  placeAt(progress: number): void {
    const { board, route } = this.player;
    const target = route.squareAt(progress);
    requires(target, "the token stays on its route", board);
    requires(target.hasRoomFor(this), "the square has room for the token", board);
    this.returnToCorner();
    this.walked = progress;
    target.enter(this);
    ensures(this.square?.holds(this), "the token's square holds the token", board);
  }

  /** Leaves the board. */
  returnToCorner(): void {
    this.square?.leave(this);
    this.walked = null;
  }

  /** Goes onto its start square, if that is empty. */
  restart(): void {
    if (this.player.route.start.occupants.length === 0) this.placeAt(0);
  }

  toString(): string {
    return `Token ${this.name}`;
  }

  [views](): View[] {
    return [
      stack("Path", () => [
        picture("", () => drawPath(this)),
        fields("", () => ({
          Player: this.player,
          "Stands on": this.square ?? "the corner",
          Progress: this.progress ?? "none yet",
          "Steps to the goal": Math.max(0, this.player.route.goalBegins - (this.progress ?? 0)),
        })),
      ]),
      table("Options", () => FACES.map((face) => judgeToken(this, face)), {
        Roll: (verdict) => verdict.roll,
        Outcome: (verdict) => verdict.outcome,
      }),
    ];
  }
}
