import { table, views, type View } from "../../moldable/view.js";
import type { Square } from "./square.js";

/** One player's way over the board: once round the ring, then into the goal. */
export class Route {
  /** The progress at which the goal begins. */
  readonly goalBegins: number;

  constructor(
    private readonly ring: readonly Square[],
    /** The square on which a token enters the board. */
    readonly start: Square,
    private readonly goal: readonly Square[],
    lap = ring.length,
  ) {
    this.goalBegins = lap;
  }

  /** The squares in the order in which they are walked. A token's progress is an index into them. */
  get squares(): readonly Square[] {
    const length = this.goal.length + this.goalBegins;
    return Array.from({ length }, (_, progress) => this.squareAt(progress) as Square);
  }

  /** The square at some progress, if the route is that long. */
  squareAt(progress: number): Square | undefined {
    if (progress < 0) return undefined;
    if (progress < this.goalBegins) {
      return this.ring[(this.start.index + progress) % this.ring.length];
    }
    return this.goal[progress - this.goalBegins];
  }

  /** The progress at which the route passes a square of the ring. */
  progressAt(square: Square): number {
    const steps = square.index - this.start.index;
    return steps < 0 ? steps + this.ring.length : steps;
  }

  toString(): string {
    return `Route from square ${this.start.index}`;
  }

  [views](): View[] {
    return [table("Squares", () => this.squares, { Progress: (_, i) => i, Square: (s) => s })];
  }
}
