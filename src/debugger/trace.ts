import { THROW, type Site } from "./site.js";
import { Threads } from "./threads.js";

/** Deeper calls stop a run. It is well short of a browser's own limit, which varies from run to run. */
export const MAX_DEPTH = 2000;

const DEPTH_BITS = 11;

/** A step in four bytes: its site, its depth, and 1 if it is the first of its frame. */
export function pack(site: number, depth: number, isNewFrame: number): number {
  return (site << (DEPTH_BITS + 1)) | (depth << 1) | isNewFrame;
}

/** The same packed steps, with room for as many more. */
export function doubled(steps: Uint32Array): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(2 * steps.length);
  larger.set(steps);
  return larger;
}

/** The kinds of step, each of which goes forwards or backwards. */
export type StepKind = "into" | "over" | "out";

/** Forwards or backwards in time. */
export type Direction = 1 | -1;

/** Where a move or a search leads, if anywhere, and what the reader should know about that. */
export interface Destination {
  readonly step?: number;
  readonly frame?: number;
  readonly note?: string;
}

/** An `await` that went on. Its numbers are counts of the steps that had been taken. */
export interface Suspension {
  readonly left: number;
  /** The depth of its frame when that left the stack. */
  readonly depth: number;
  readonly resumed: number;
  /** When the async call ended that it waited for, if it waited for one. */
  readonly awaitedEnd?: number;
}

/** Where each step of a run was. It answers all that needs no values, without running anything. */
export class Trace {
  /** For each site number, 1 if only a breakpoint stops there. */
  private readonly isPassed: Uint8Array;
  /** From a frame's last step before an `await` to its first after it, and the other way. */
  private readonly acrossAwaits = {
    [1]: new Map<number, number>(),
    [-1]: new Map<number, number>(),
  };
  /** From the last step of an async call to the one with which its caller goes on. */
  private readonly awaiters = new Map<number, number>();

  constructor(
    private readonly steps: Uint32Array,
    readonly sites: readonly Site[],
    suspensions: readonly Suspension[] = [],
    readonly threads = new Threads(),
  ) {
    this.isPassed = Uint8Array.from([
      0,
      ...sites.map(({ role }) => Number(role?.endsWith("call") ?? 0)),
    ]);
    for (const { left, depth, resumed, awaitedEnd } of suspensions) {
      if (resumed >= steps.length) continue;
      const before = this.nearest(left, -1, depth);
      this.acrossAwaits[1].set(before, resumed);
      this.acrossAwaits[-1].set(resumed, before);
      if (awaitedEnd) this.awaiters.set(awaitedEnd - 1, resumed);
    }
  }

  get length(): number {
    return this.steps.length;
  }

  /** The number that the probe of a step has. */
  siteNumberAt(step: number): number {
    return (this.steps[step] ?? 0) >>> (DEPTH_BITS + 1);
  }

  /** How many calls are under way at a step. The top level of a module counts as one. */
  depthAt(step: number): number {
    return ((this.steps[step] ?? 0) >>> 1) & (2 ** DEPTH_BITS - 1);
  }

  /** The number of the thread that took a step. Depths and frames are those of that thread. */
  threadAt(step: number): number {
    return this.threads.at(step);
  }

  /** Whether a step is the throwing of an exception. */
  isThrow(step: number): boolean {
    return this.siteNumberAt(step) === THROW;
  }

  /** The step that has the place and variables of this one: itself, or for a throw the one before. */
  anchorOf(step: number): number {
    return this.isThrow(step) && step > 0 ? this.anchorOf(this.from(step, "over", -1)) : step;
  }

  siteAt(step: number): Site {
    return this.sites[this.siteNumberAt(this.anchorOf(step)) - 1] as Site;
  }

  /** The step at which each frame of the call stack stands, innermost first. */
  stackAt(step: number): number[] {
    const frames = [step];
    for (let depth = this.depthAt(step), earlier = step; depth > 1 && earlier >= 0;) {
      earlier = this.nearest(earlier, -1, depth - 1);
      depth = this.depthAt(earlier);
      if (earlier >= 0) frames.push(earlier);
    }
    return frames;
  }

  /** Where a step of some kind leads. It stays in its thread while that has steps, and within the run. */
  from(step: number, kind: StepKind, direction: Direction): number {
    let next: number;
    if (kind === "into") next = this.nearest(step, direction, Infinity);
    else if (kind === "out") next = this.out(step, direction);
    else next = this.over(step, direction);
    if (next < 0 || next >= this.length) next = this.beyondThread(step, direction) ?? next;
    return Math.max(0, Math.min(next, this.length - 1));
  }

  /**
   * The nearest other step of the same thread that is at most so deep. Forwards it looks only before
   * `end`, and gives that if there is none. Backwards it then gives -1.
   */
  nearest(
    step: number,
    direction: Direction,
    depth: number,
    thread = this.threadAt(step),
    end = this.length,
  ): number {
    const { threads } = this;
    for (let edge = thread === threads.at(step) ? threads.edgeOf(step, direction) : step; ;) {
      if (step === edge) {
        const next = threads.nearest(thread, step + direction, direction);
        if (next === undefined) return direction > 0 ? end : -1;
        [step, edge] = [next, threads.edgeOf(next, direction)];
      } else step += direction;
      if (step < 0 || step >= end) return Math.min(step, end);
      if (this.depthAt(step) <= depth && !this.isPassedAt(step)) return step;
    }
  }

  /** The last step before some end that the thread of an earlier step takes. */
  lastBefore(end: number, earlier: number): number {
    return this.threads.nearest(this.threadAt(earlier), end - 1, -1) ?? end - 1;
  }

  /** From a frame's last step before an `await`, its first after it, or the other way round. */
  acrossAwait(step: number, direction: Direction): number | undefined {
    return this.acrossAwaits[direction].get(step);
  }

  /** Whether a step is the first of a call, or of a generator that goes on. */
  beginsFrame(step: number): boolean {
    return ((this.steps[step] ?? 0) & 1) === 1;
  }

  /** The greatest depth in each of some equal parts of the run. */
  depthProfile(parts: number): number[] {
    const depths = new Array<number>(Math.min(parts, this.length)).fill(0);
    for (let step = 0; step < this.length; step++) {
      const part = Math.floor((step * depths.length) / this.length);
      depths[part] = Math.max(depths[part] ?? 0, this.depthAt(step));
    }
    return depths;
  }

  /** The step that follows the last of a step's thread, or precedes its first, if there are others. */
  private beyondThread(step: number, direction: Direction): number | undefined {
    const end = direction > 0 ? this.length - 1 : 0;
    const last = this.threads.nearest(this.threadAt(step), end, direction > 0 ? -1 : 1);
    return last === undefined ? undefined : last + direction;
  }

  private isPassedAt(step: number): boolean {
    return this.isPassed[this.siteNumberAt(step)] === 1;
  }

  /** An `await` belongs to its statement, so going over one does not stop where it is resumed. */
  private over(step: number, direction: Direction): number {
    let next = this.inFrame(step, direction);
    while (next !== undefined && this.isResumption(next))
      next = this.inFrame((step = next), direction);
    if (next !== undefined) return next;
    const hasCaller = this.depthAt(step) > 1 || (direction > 0 && this.awaiters.has(step));
    return hasCaller ? this.out(step, direction) : this.nearest(step, direction, 1);
  }

  private out(step: number, direction: Direction): number {
    let edge = step;
    for (
      let next: number | undefined = step;
      next !== undefined;
      next = this.inFrame(edge, direction)
    )
      edge = next;
    const depth = this.depthAt(edge);
    // After an `await` nothing is left of the stack: what comes next is the caller that waited, or another task.
    if (depth <= 1) {
      const next = edge + direction;
      const awaiter = direction > 0 ? this.awaiters.get(edge) : undefined;
      return awaiter ?? this.threads.nearest(this.threadAt(edge), next, direction) ?? next;
    }
    const call = this.nearest(edge, -1, depth - 1);
    if (direction < 0) return call;
    return this.acrossAwaits[1].get(call) ?? this.nearest(edge, 1, depth - 1);
  }

  /** The next or the previous step of the same call, if it has one. */
  private inFrame(step: number, direction: Direction): number | undefined {
    const depth = this.depthAt(step);
    const own = direction > 0 && this.isPassedAt(step) ? this.nearest(step, -1, depth) : step;
    const across = this.acrossAwaits[direction].get(own);
    if (across !== undefined) return across;
    const next = this.nearest(step, direction, depth);
    const isSameCall = this.depthAt(next) === depth && !this.beginsFrame(Math.max(step, next));
    return isSameCall ? next : undefined;
  }

  private isResumption(step: number): boolean {
    return (
      this.acrossAwaits[-1].has(step) && !this.isThrow(step) && this.siteAt(step).kind === "resume"
    );
  }
}
