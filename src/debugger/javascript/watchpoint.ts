import { attempt, isObject } from "../../moldable/reflect.js";
import type { Destination } from "../trace.js";
import type { Recording, ReplayObserver } from "./recording.js";
import { NOT_THERE, ValueSnapshot } from "./value-snapshot.js";
import type { Evaluate, Probe } from "./run/probe.js";

/** What finds a location in a replay, and gives the watchpoint its `read`. */
interface Finder extends Pick<ReplayObserver, "touch" | "onStart"> {
  beforeStep?(step: number, evaluate: Evaluate): void;
  /** Whether a change that shows at a step is that step's own doing. */
  isSetAt?(step: number): boolean;
}

/** Reads one location at each step and at both ends of each call, and notes when it changed last. */
export class Watchpoint {
  read: (() => unknown) | undefined;
  private seen = new ValueSnapshot(NOT_THERE);
  private latest: { count: number; depth: number; isAtStep: boolean; note: string } | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly until: number,
    readonly key: string,
  ) {}

  follow({ beforeStep, isSetAt, ...finder }: Finder): Destination {
    const { trace } = this.recording;
    this.recording.replay({
      ...finder,
      onCallBoundary: (probe) => this.poll(probe),
      visit: (step, _site, evaluate, probe) => {
        if (evaluate) beforeStep?.(step, evaluate);
        this.poll(probe, true);
        return step < this.until ? step + 1 : probe.stop();
      },
    });
    if (!this.latest) return { note: `${this.key} has not changed so far.` };
    const { count, depth, isAtStep, note } = this.latest;
    // No line calls the callback of a timer, so its first step stands for the call.
    if (depth === 0 || (isAtStep && isSetAt?.(count)))
      return { step: Math.min(count, this.until), note };
    return { step: Math.max(0, trace.nearest(count, -1, depth)), note };
  }

  poll(probe: Probe, isAtStep = false): void {
    const { read } = this;
    if (!read) return;
    const count = probe.count - Number(isAtStep);
    // What happens before a call's first step, such as the setting of a parameter, is its caller's doing.
    const hasNoStep = isAtStep ? this.recording.trace.beginsFrame(count) : probe.isBeforeFirstStep;
    const depth = probe.depth - Number(hasNoStep);
    probe.runUntraced(() => {
      const value = attempt(read, NOT_THERE);
      const difference = this.seen.differenceFrom(value);
      if (!difference) return;
      const note = `Here ${this.key}${difference.path} ${difference.was.changeTo(difference.value)}.`;
      this.latest = { count, depth, isAtStep, note };
      this.seen = new ValueSnapshot(value, isObject(value) && value !== attempt(read, NOT_THERE));
    });
  }
}
