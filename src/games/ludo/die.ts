import { picture, stack, table, views, type View } from "../../moldable/view.js";
import { randomBelow } from "../random.js";
import { drawFace, drawTally } from "./drawing/die.js";
import type { Game } from "./game.js";

/** What a die can show. */
export const FACES = [1, 2, 3, 4, 5, 6];

/** Whether a die can show a number. */
export function isFace(number: number): boolean {
  return FACES.includes(number);
}

/** A fair die. Its seed decides every roll, so taking a move back brings the same roll again. */
export class Die {
  /** A game fills this in, so that a view can show who rolled what. No rule reads it. */
  game: Game | undefined;
  private up: number | undefined;
  private rolled = 0;

  constructor(private readonly seed: number) {}

  /** The face that is up: the latest roll, if there has been one. */
  get face(): number | undefined {
    return this.up;
  }

  /** Rolls the die, and tells which face comes up. */
  roll(): number {
    this.up = this.faceOfRoll(this.rolled);
    this.rolled++;
    return this.up;
  }

  /** Lays the die down by hand, as if this face had come up at the last of so many rolls. */
  turnTo(face: number | undefined, rolled: number): void {
    this.up = face;
    this.rolled = rolled;
  }

  private faceOfRoll(index: number): number {
    return 1 + randomBelow(FACES.length, this.seed, index);
  }

  private get rolls(): number[] {
    if (this.game) return this.game.moves.map((move) => move.roll);
    return Array.from({ length: this.rolled }, (_, index) => this.faceOfRoll(index));
  }

  toString(): string {
    return this.face ? `Die showing ${this.face}` : "Die, not rolled yet";
  }

  [views](): View[] {
    return [
      picture("Face", () => drawFace(this.face)),
      stack("Rolls so far", () => [
        picture("", () => drawTally(this.rolls)),
        table("", () => this.game?.moves ?? [], {
          Move: (move) => move.number,
          Player: (move) => move.seat,
          Roll: (move) => move.roll,
        }),
      ]),
    ];
  }
}
