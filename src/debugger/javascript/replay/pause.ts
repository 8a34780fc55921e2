import { InputError } from "../../../input/input-error.js";
import { withFallbacks } from "../../../moldable/fallbacks.js";
import { labelOf } from "../../../moldable/label.js";
import { callsOf, parseScoped } from "../../board/scopes.js";
import type { Site } from "../../site.js";
import type { Recording } from "../recording.js";
import type { Observer, Probe } from "../run/probe.js";
import { FrameCollector, type Frame } from "./frame.js";
import { JavaScriptValueReader } from "./value-reader.js";

/** A replay that stands at a step. Its objects are real, and good only until the replay ends. */
export class Pause {
  constructor(
    /** Innermost first. */
    readonly frames: readonly Frame[],
    readonly probe: Probe,
    /** For each function that an expression names, the calls in which to look. */
    private readonly scopes: ReadonlyMap<string, readonly Frame[]> = new Map(),
  ) {}

  /**
   * The value of an expression in a frame. If that frame does not know a name in it, the nearest
   * caller that does is asked, so that `game` stays in sight wherever a step leads.
   */
  lookUp(expression: string, frame: number): { value: unknown; frame: number; foundIn: Frame } {
    const { code, scope } = parseScoped(expression);
    const frames = scope ? (this.scopes.get(scope) ?? []) : this.frames.slice(frame);
    let firstError: unknown;
    // A recursion has thousands of frames at one site, and they all know the same names.
    const asked = new Set<Site>();
    for (const [offset, each] of frames.entries()) {
      if (asked.has(each.site)) continue;
      asked.add(each.site);
      try {
        return { value: each.evaluate(code), frame: scope ? frame : frame + offset, foundIn: each };
      } catch (error) {
        if (!isAboutUnknownName(error)) throw error;
        firstError ??= error;
      }
    }
    throw (
      firstError ?? new InputError(scope ? `${scope} has not run yet` : "there is no such frame")
    );
  }
}

/** A variable that only has no value yet is known, and a caller's of the same name is another. */
function isAboutUnknownName(error: unknown): boolean {
  return error instanceof ReferenceError && /not defined|find variable/.test(error.message);
}

/** What else a replay must do on its way to a step. */
export interface PauseOptions extends Pick<Observer, "touch"> {
  /** Those that will be looked up. One may name a function whose call is over by then. */
  readonly expressions?: readonly string[];
}

/** Replays up to a step, and lets some work look at it. */
export function pauseAt<T>(
  recording: Recording,
  step: number,
  work: (pause: Pause) => T,
  { expressions = [], ...listener }: PauseOptions = {},
): T {
  const { trace } = recording;
  const stack = trace.stackAt(step);
  const named = new Set(expressions.flatMap((each) => parseScoped(each).scope ?? []));
  const calls = [...named].map((scope) => [scope, callsOf(scope, recording, step)] as const);
  const collector = new FrameCollector(trace, [...stack, ...calls.flatMap(([, steps]) => steps)]);
  let answer: { value: T } | undefined;
  let failure: Error = new RangeError(`The run has no step ${step}.`);
  recording.replay({
    ...listener,
    visit(now, _site, evaluate, probe) {
      const next = collector.pass(now, evaluate);
      if (now < step) return next as number;
      const framesAt = (steps: readonly number[]): Frame[] =>
        collector.framesAt(steps, step, probe);
      const scoped = new Map(calls.map(([scope, steps]) => [scope, framesAt(steps)]));
      const pause = new Pause(framesAt(stack), probe, scoped);
      const inSight = [...pause.frames, ...[...scoped.values()].flat()];
      const { fallbacks } = new JavaScriptValueReader(recording, "run").standAt(inSight);
      try {
        answer = { value: probe.runUntraced(() => withFallbacks(fallbacks, () => work(pause))) };
      } catch (error) {
        // Thrown from here, it would be the program's to catch. A reader's code can throw anything.
        failure = error instanceof InputError ? error : new InputError(labelOf(error));
      }
      return probe.stop();
    },
  });
  if (!answer) throw failure;
  return answer.value;
}
