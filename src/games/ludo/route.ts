import { table, views, type View } from "../../moldable/view.js";
import type { GoalSquare, Square } from "./square.js";

/** One player's way over the board. A token's progress is an index into it. */
export class Route {
  /** The squares in the order in which they are walked. */
  readonly squares: readonly Square[];
  /** The progress at which the goal begins. */
  readonly goalBegins: number;

  constructor(lap: readonly Square[], goal: readonly GoalSquare[]) {
    this.squares = lap.concat(goal);
    this.goalBegins = lap.length;
  }

  /** The square on which a token enters the board. */
  get start(): Square {
    return this.squares[0] as Square;
  }

  /** The square at some progress, if the route is that long. */
  squareAt(progress: number): Square | undefined {
    return this.squares[progress];
  }

  toString(): string {
    return `Route from square ${this.start.index}`;
  }

  [views](): View[] {
    return [table("Squares", () => this.squares, { Progress: (_, i) => i, Square: (s) => s })];
  }
}
