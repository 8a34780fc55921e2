import { table, views, type View } from "../../moldable/view.js";
import { randomAt } from "../random.js";
import { FACES } from "./die.js";
import type { Seat } from "./rules.js";

/** The opening in which everyone rolls. The highest begins, and those who tie roll again. */
export class RollOff {
  /** What each seat that was still in rolled, round by round. */
  readonly rounds: ReadonlyMap<Seat, number>[] = [];
  /** Who begins. */
  readonly winner: Seat;

  constructor(
    private readonly seats: readonly Seat[],
    seed: number,
  ) {
    const random = randomAt(seed, -1);
    let rivals = seats;
    while (rivals.length > 1) {
      const rolls = new Map(rivals.map((seat) => [seat, random.pick(FACES)]));
      const highest = Math.max(...rolls.values());
      this.rounds.push(rolls);
      rivals = rivals.filter((seat) => rolls.get(seat) === highest);
    }
    this.winner = rivals[0] as Seat;
  }

  toString(): string {
    return `Roll-off won by ${this.winner}`;
  }

  [views](): View[] {
    const columns = this.seats.map((seat) => [seat, (round: Map<Seat, number>) => round.get(seat)]);
    return [table("Rounds", () => this.rounds, Object.fromEntries(columns))];
  }
}
