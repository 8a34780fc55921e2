import { InputError } from "../../input/input-error.js";
import type { Cell, Pane, PaneRequest, Path } from "../../moldable/presenting/presentation.js";
import { callsOf, parseScoped } from "../board/scopes.js";
import type { Candidate } from "../breakpoints.js";
import { NotAPlace, type Write, type WritesWanted } from "../overview/history.js";
import { expressionIn, fieldAt } from "../paths.js";
import { paneIn, receiversIn } from "../presenting.js";
import type { Recorded } from "../recorded.js";
import { valueAt } from "../replayed-value.js";
import {
  Session,
  type FrameSnapshot,
  type Moment,
  type SnapshotRequest,
  type WatchResult,
} from "../session.js";
import type { Destination } from "../trace.js";
import type { Paused, Visitor } from "../values.js";
import { UnknownName, type Playback, type RecordedFrame } from "./language.js";
import { Rebuilder } from "./rebuild.js";
import { RecordedValueReader } from "./value-reader.js";

/** A session on a logged run, in any language. It never runs the program again. */
export class RecordingSession extends Session {
  readonly recording: Recorded;
  private readonly rebuilder: Rebuilder;
  /** The step of the question in hand, and the reader of its values. */
  private step = 0;
  private reader: RecordedValueReader;

  constructor(private readonly playback: Playback) {
    super();
    this.recording = playback.recording;
    this.reader = new RecordedValueReader(playback, 0);
    this.rebuilder = new Rebuilder(playback.values, this.reader);
  }

  snapshot({ step, frame }: Moment, request: SnapshotRequest): FrameSnapshot {
    const { panes = [], watches = [], receivers } = request;
    const frames = this.framesAt(step);
    return {
      panes: panes.map((each) => this.pane(frames, frame, each)),
      watches: watches.map((watch) => this.watch(frames, frame, watch)),
      ...(receivers && {
        receivers: receiversIn(frames, receivers, (it) => this.reader.textOf(it)),
      }),
    };
  }

  writesTo(moment: Moment, path: Path, { until, ofObject }: WritesWanted): Iterable<Write> {
    const expression = expressionIn(path) ?? "";
    if (path.length === 1 && !ofObject) {
      const frames = this.framesAt(moment.step);
      const { code, scope } = parseScoped(expression);
      const ask = (frame: RecordedFrame): Iterable<Write> => frame.writesTo(code, until);
      if (!scope) return askNearest(frames, moment.frame, ask).value;
      const calls = callsOf(scope, this.recording, moment.step);
      if (this.isOver(calls[0])) this.playback.seek(calls[0]);
      return askNearest(this.framesOf(calls), 0, ask).value;
    }
    const way = path.slice(1, ofObject ? undefined : -1);
    const object = this.rebuilder.originalOf(valueAt(this.rebuild(moment, expression), way)?.value);
    if (!object) throw new NotAPlace();
    const keys = ofObject ? object.fieldNames() : [fieldAt(path) ?? ""];
    return this.playback.writesIn(object, keys, until);
  }

  findWhere(candidates: Iterable<Candidate>, which: "first" | "last"): Destination {
    let note: string | undefined;
    for (const { step, condition } of which === "first" ? candidates : [...candidates].reverse()) {
      this.playback.seek(step);
      try {
        if (this.playback.frameAt(step).holds(condition)) return { step, note };
      } catch (error) {
        note ??= `The condition ${condition} has no value: ${(error as Error).message}`;
      }
    }
    return { note };
  }

  visit(steps: readonly number[], frameCount: number, visitor: Visitor): void {
    for (const [index, step] of steps.entries()) {
      const frames = this.framesAt(step, frameCount, index > 0 ? this.reader : undefined);
      visitor(step, frames, this.reader);
    }
  }

  /** The value of an expression at a moment, as JavaScript objects that nothing else holds. */
  rebuild({ step, frame }: Moment, expression: string): unknown {
    return this.rebuilder.shown(this.lookUp(this.framesAt(step), frame, expression).value);
  }

  /** Brings the playback to a step, and gives the innermost frames there. */
  private framesAt(step: number, count = Infinity, earlier?: RecordedValueReader): RecordedFrame[] {
    this.playback.seek(step);
    this.step = step;
    this.reader = new RecordedValueReader(this.playback, step, earlier);
    this.rebuilder.reset(this.reader);
    const stack = count === 1 ? [step] : this.recording.trace.stackAt(step).slice(0, count);
    return this.framesOf(stack);
  }

  private framesOf(calls: readonly number[]): RecordedFrame[] {
    return calls.map((each) => this.playback.frameAt(each));
  }

  private lookUp(
    frames: readonly RecordedFrame[],
    from: number,
    expression: string,
  ): Answer<unknown> {
    const { code, scope } = parseScoped(expression);
    const evaluate = (frame: RecordedFrame): unknown => frame.evaluate(code);
    if (!scope) return askNearest(frames, from, evaluate);
    const calls = callsOf(scope, this.recording, this.step);
    if (calls.length === 0) throw new InputError(`${scope} has not run yet`);
    const value = this.isOver(calls[0])
      ? this.leftBy(calls[0], code)
      : askNearest(this.framesOf(calls), 0, evaluate).value;
    return { value, frame: from };
  }

  private isOver(call: number | undefined): call is number {
    return call !== undefined && !this.recording.trace.stackAt(this.step).includes(call);
  }

  /** What a variable held at the last step of a call that is over, or a static field as it is now. */
  private leftBy(call: number, name: string): unknown {
    this.playback.seek(call);
    const frame = this.playback.frameAt(call);
    const [locals, outer] = [frame.locals(), frame.outer()];
    this.playback.seek(this.step);
    if (Object.hasOwn(locals, name)) return locals[name];
    if (Object.hasOwn(outer, name)) return frame.evaluate(name);
    throw new InputError(`${frame.site.owner} is not running`);
  }

  private watch(frames: readonly RecordedFrame[], from: number, expression: string): WatchResult {
    try {
      const { value, frame } = this.lookUp(frames, from, expression);
      const evaluatedIn = frame === from ? undefined : frames[frame]?.site.owner;
      const text = this.reader.textOf(value);
      return { value: { text, type: this.cellTypeOf(value) }, evaluatedIn };
    } catch (error) {
      return { value: { text: (error as Error).message, type: "error" } };
    }
  }

  private cellTypeOf(value: unknown): Cell["type"] {
    const { values } = this.playback;
    if (values.isObject(value)) return "object";
    const type = typeof values.toJavaScript(value);
    if (type === "string") return "text";
    return type === "number" || type === "bigint" ? "number" : "other";
  }

  private pane(frames: readonly RecordedFrame[], frame: number, request: PaneRequest): Pane {
    const rebuilt = (values: Record<string, unknown>): Record<string, unknown> =>
      Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, this.rebuilder.shown(value)]),
      );
    const paused: Paused = {
      frames: frames.map((each) => ({
        site: each.site,
        locals: () => rebuilt(each.locals()),
        outer: () => rebuilt(each.outer()),
      })),
      lookUp: (expression, from) => {
        const found = this.lookUp(frames, from, expression);
        return { value: this.rebuilder.shown(found.value), frame: found.frame };
      },
    };
    return paneIn(paused, frame, request);
  }
}

/** An answer, and the frame that gave it. */
interface Answer<Value> {
  readonly value: Value;
  readonly frame: number;
}

/** If a frame does not know a name, the nearest caller that does is asked. */
function askNearest<Value>(
  frames: readonly RecordedFrame[],
  from: number,
  ask: (frame: RecordedFrame) => Value,
): Answer<Value> {
  let firstError: unknown;
  for (const [offset, frame] of frames.slice(from).entries()) {
    try {
      return { value: ask(frame), frame: from + offset };
    } catch (error) {
      if (!(error instanceof UnknownName)) throw error;
      firstError ??= error;
    }
  }
  throw firstError ?? new InputError("there is no such frame");
}
