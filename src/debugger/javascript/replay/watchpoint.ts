import { attempt, isObject } from "../../../moldable/reflect.js";
import { MAX_WRITES, type Write } from "../../overview/history.js";
import type { JavaScriptValueReader } from "./value-reader.js";
import type { Recording, ReplayObserver } from "../recording.js";
import { NOT_THERE, ValueSnapshot } from "./value-snapshot.js";
import type { Evaluate, Probe } from "../run/probe.js";

/** What finds a location in a replay, and has the watchpoint `watch` it. */
interface Finder extends Pick<ReplayObserver, "touch" | "onStart"> {
  beforeStep?(step: number, evaluate: Evaluate): void;
  /** Whether a change that shows at a step is that step's own doing. */
  isSetAt?(step: number): boolean;
}

/** A change, and how far the run had come when it showed. */
interface Sighting extends Omit<Write, "step"> {
  readonly depth: number;
  readonly isAtStep: boolean;
}

/** Reads some locations at each step and at both ends of each call, and notes their changes. */
export class Watchpoint {
  private readonly watched = new Map<string, { read: () => unknown; seen: ValueSnapshot }>();
  private sightings: Sighting[] = [];

  constructor(
    private readonly recording: Recording,
    private readonly until: number,
    private readonly reader: JavaScriptValueReader,
  ) {}

  get isWatching(): boolean {
    return this.watched.size > 0;
  }

  /** Says how a location is read from now on. */
  watch(name: string, read: () => unknown): void {
    const seen = this.watched.get(name)?.seen ?? new ValueSnapshot(NOT_THERE);
    this.watched.set(name, { read, seen });
  }

  /** Runs the program again, and gives the changes, latest first. */
  follow({ beforeStep, isSetAt, ...finder }: Finder): Write[] {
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
    return this.sightings.reverse().map(({ depth, isAtStep, ...write }) => {
      const count = write.shownFrom;
      // A field is set just after its initialiser has returned.
      if (count > 0 && trace.siteAt(count - 1).owner.endsWith(`.${write.name} (field)`))
        return { step: count - 1, ...write };
      // No line calls the callback of a timer, so its first step stands for the call.
      const isOwnDoing = depth === 0 || (isAtStep && isSetAt?.(count));
      const step = isOwnDoing ? Math.min(count, this.until) : trace.nearest(count, -1, depth);
      return { step: Math.max(0, step), ...write };
    });
  }

  poll(probe: Probe, isAtStep = false): void {
    if (!this.isWatching) return;
    const count = probe.count - Number(isAtStep);
    // What happens before a call's first step, such as the setting of a parameter, is its caller's doing.
    const hasNoStep = isAtStep ? this.recording.trace.beginsFrame(count) : probe.isBeforeFirstStep;
    const depth = probe.depth - Number(hasNoStep);
    probe.runUntraced(() => {
      for (const [key, location] of this.watched) {
        const { read, seen } = location;
        const whole = attempt(read, NOT_THERE);
        const difference = seen.differenceFrom(whole);
        if (!difference) continue;
        const name = key + difference.path;
        const value =
          difference.value === NOT_THERE
            ? "nothing"
            : this.reader.standAt([]).textOf(difference.value);
        const note = `Here ${name} ${difference.was.changeTo(difference.value)}.`;
        // A field is declared, without a value, before its constructor sets it.
        const isDefault = seen.value === NOT_THERE && whole === undefined;
        this.note({ shownFrom: count, depth, isAtStep, name, value, note, isDefault });
        const isMadeAnew = isObject(whole) && whole !== attempt(read, NOT_THERE);
        location.seen = new ValueSnapshot(whole, isMadeAnew);
      }
    });
  }

  private note(sighting: Sighting): void {
    const { length } = this.sightings;
    if (length > 3 * MAX_WRITES) this.sightings = this.sightings.slice(-2 * MAX_WRITES);
    this.sightings.push(sighting);
  }
}
