import { countBefore } from "./count-before.js";
import type { Direction } from "./trace.js";

/** Which thread took each step of a run. The steps of all threads lie in one order of time. */
export class Threads {
  /** By the threads' numbers. */
  readonly names: string[] = [];
  // A stretch is some steps in a row that one thread took.
  private readonly starts: number[] = [];
  private readonly owners: number[] = [];
  private readonly stretchesOf: number[][] = [];
  /** For each thread, the last step with which it has left the program's code. */
  private readonly exits: number[] = [];

  /** Whether more than one thread has taken steps. */
  get areSeveral(): boolean {
    return this.starts.length > 1;
  }

  addStep(step: number, thread: number): void {
    if (this.owners.length > 0 && this.owners[this.owners.length - 1] === thread) return;
    (this.stretchesOf[thread] ??= []).push(this.starts.length);
    this.starts.push(step);
    this.owners.push(thread);
  }

  addExit(step: number): void {
    this.exits[this.at(step)] = step;
  }

  /** The thread that took a step. */
  at(step: number): number {
    return this.owners[this.stretchAt(step)] ?? 0;
  }

  /** The name of a step's thread, if there are others to tell it from. */
  nameAt(step: number): string | undefined {
    return this.areSeveral ? this.names[this.at(step)] : undefined;
  }

  /** The last step in some direction that a step's thread takes without a break. It may be infinite. */
  edgeOf(step: number, direction: Direction): number {
    const stretch = this.stretchAt(step);
    if (direction > 0) return (this.starts[stretch + 1] ?? Infinity) - 1;
    return stretch > 0 ? (this.starts[stretch] as number) : -Infinity;
  }

  /** The nearest step of a thread from some step on, which may be that step itself. */
  nearest(thread: number, step: number, direction: Direction): number | undefined {
    const [own = [], stretch] = [this.stretchesOf[thread], this.stretchAt(step)];
    const index = lastUpTo(own, stretch);
    if (own[index] === stretch) return step;
    const found = own[direction > 0 ? index + 1 : index];
    if (found === undefined) return undefined;
    return direction > 0 ? this.starts[found] : (this.starts[found + 1] as number) - 1;
  }

  /** All steps of a run of some length, thread by thread, as stretches that end before their second number. */
  byThread(length: number): [first: number, end: number][] {
    if (!this.areSeveral) return [[0, length]];
    return this.stretchesOf
      .flat()
      .map((each) => [this.starts[each] ?? 0, this.starts[each + 1] ?? length]);
  }

  /** Whether a thread has left the program's code for good before some step. */
  isOver(thread: number, step: number): boolean {
    const exit = this.exits[thread] ?? Infinity;
    return exit < step && this.nearest(thread, exit + 1, 1) === undefined;
  }

  private stretchAt(step: number): number {
    return Math.max(0, lastUpTo(this.starts, step));
  }
}

/** The index of the last of some rising whole numbers that is no greater than a limit, or -1. */
function lastUpTo(numbers: readonly number[], limit: number): number {
  return countBefore(numbers, limit + 1) - 1;
}
