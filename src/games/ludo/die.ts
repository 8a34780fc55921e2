import { picture, stack, table, views, type View } from "../../moldable/view.js";
import { randomBelow } from "../random.js";
import { drawFace, drawTally } from "./drawing/die.js";
import type { Game } from "./game.js";

/** What a die can show. */
export const FACES = [1, 2, 3, 4, 5, 6];

/** Whether a die can show a number. */
export function isFace(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= 6;
}

/** A fair die. The game's seed decides every roll, so taking a move back buys no better luck. */
export class Die {
  constructor(private readonly game: Game) {}

  /** The face that is up: the latest roll, if there has been one. */
  get face(): number | undefined {
    return this.game.turn?.roll ?? this.game.lastMove?.roll;
  }

  /** The roll for the game's next move. */
  roll(): number {
    return 1 + randomBelow(6, this.game.seed, this.game.moveCount);
  }

  toString(): string {
    return this.face ? `Die showing ${this.face}` : "Die, not rolled yet";
  }

  [views](): View[] {
    return [
      picture("Face", () => drawFace(this.face)),
      stack("Rolls so far", () => [
        picture("", () => drawTally(this.game.moves.map((move) => move.roll))),
        table("", () => this.game.moves, {
          Move: (move) => move.number,
          Player: (move) => move.seat,
          Roll: (move) => move.roll,
        }),
      ]),
    ];
  }
}
