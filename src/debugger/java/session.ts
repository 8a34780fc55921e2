import { InputError } from "../../input/input-error.js";
import type { Cell, Pane, PaneRequest, Path } from "../../moldable/presenting/presentation.js";
import type { Candidate } from "../breakpoints.js";
import { expressionIn, fieldAt } from "../paths.js";
import { paneIn } from "../presenting.js";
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
import type { JavaRun } from "./description.js";
import { Frame, UnknownName, type Location } from "./frame.js";
import { Jvm, type AskCopy } from "./jvm.js";
import { lastChange } from "./last-change.js";
import { javaMirror } from "./mirror.js";
import { Rebuilder } from "./rebuild.js";
import { JavaRecording } from "./recording.js";
import { textOf } from "./text.js";
import { JavaObject, type Value } from "./values.js";
import { Evaluator } from "./watches/evaluate.js";
import { truthOf } from "./watches/operators.js";
import { parse, type Expression } from "./watches/parse.js";

/** A session on Java. It finds every value in the recording, and never runs the program again. */
export class JavaSession extends Session {
  readonly recording: JavaRecording;
  private readonly jvm: Jvm;
  private readonly rebuilder: Rebuilder;

  constructor(run: JavaRun, askCopy?: AskCopy) {
    super();
    this.recording = new JavaRecording(run);
    this.jvm = new Jvm(this.recording.history, askCopy);
    this.rebuilder = new Rebuilder(this.recording, this.jvm);
  }

  snapshot({ step, frame }: Moment, { panes = [], watches = [] }: SnapshotRequest): FrameSnapshot {
    const frames = this.framesAt(step);
    return {
      panes: panes.map((request) => this.pane(frames, frame, request)),
      watches: watches.map((watch) => this.watch(frames, frame, watch)),
    };
  }

  lastChange({ step, frame }: Moment, path: Path): Destination {
    const expression = expressionIn(path) ?? "";
    const location = this.lookUp(this.framesAt(step), frame, expression);
    if (path.length === 1) return lastChange(this.recording.history, expression, location);
    const name = fieldAt(path) ?? "";
    const shown = valueAt(this.rebuilder.rebuild(location.value), path.slice(1, -1))?.value;
    const holder = this.rebuilder.originalOf(shown);
    const index = holder && cellOf(holder, name);
    const field =
      holder && index !== undefined ? { value: holder.at(index), holder, index } : { value: null };
    return lastChange(this.recording.history, name, field);
  }

  findWhere(candidates: Iterable<Candidate>, which: "first" | "last"): Destination {
    const parsed = new Map<string, Expression>();
    let note: string | undefined;
    for (const { step, condition } of which === "first" ? candidates : [...candidates].reverse()) {
      this.recording.history.seek(step);
      try {
        const expression = parsed.get(condition) ?? parse(condition);
        parsed.set(condition, expression);
        const evaluator = new Evaluator(new Frame(this.recording, step), this.jvm);
        if (truthOf(evaluator.valueOf(expression))) return { step };
      } catch (error) {
        note ??= `The condition ${condition} has no value: ${(error as Error).message}`;
      }
    }
    return { note };
  }

  visit(steps: readonly number[], frameCount: number, visitor: Visitor): void {
    for (const step of steps) visitor(step, this.framesAt(step, frameCount), javaMirror);
  }

  /** The value of an expression at a moment, as JavaScript objects that nothing else holds. */
  rebuild({ step, frame }: Moment, expression: string): unknown {
    return this.rebuilder.rebuild(this.lookUp(this.framesAt(step), frame, expression).value);
  }

  /** Brings the history to a step, and gives the innermost frames there. */
  private framesAt(step: number, count = Infinity): Frame[] {
    const { history, trace } = this.recording;
    history.seek(step);
    this.rebuilder.reset();
    const stack = count === 1 ? [step] : trace.stackAt(step).slice(0, count);
    return stack.map((each) => new Frame(this.recording, each));
  }

  /** If a frame does not know a name, the nearest caller that does is asked. */
  private lookUp(
    frames: readonly Frame[],
    from: number,
    text: string,
  ): Location & { frame: number } {
    const expression = parse(text);
    let firstError: unknown;
    for (const [offset, frame] of frames.slice(from).entries()) {
      try {
        return { ...new Evaluator(frame, this.jvm).locate(expression), frame: from + offset };
      } catch (error) {
        if (!(error instanceof UnknownName)) throw error;
        firstError ??= error;
      }
    }
    throw firstError ?? new InputError("there is no such frame");
  }

  private watch(frames: readonly Frame[], from: number, expression: string): WatchResult {
    try {
      const { value, frame } = this.lookUp(frames, from, expression);
      const evaluatedIn = frame === from ? undefined : frames[frame]?.site.owner;
      return { value: { text: textOf(value), type: cellTypeOf(value) }, evaluatedIn };
    } catch (error) {
      return { value: { text: (error as Error).message, type: "error" } };
    }
  }

  private pane(frames: readonly Frame[], frame: number, request: PaneRequest): Pane {
    const rebuilt = (values: Record<string, Value>): Record<string, unknown> =>
      Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, this.rebuilder.rebuild(value)]),
      );
    const paused: Paused = {
      frames: frames.map((each) => ({
        site: each.site,
        locals: () => rebuilt(each.locals()),
        outer: () => rebuilt(each.outer()),
      })),
      lookUp: (expression, from) => {
        const found = this.lookUp(frames, from, expression);
        return { value: this.rebuilder.rebuild(found.value), frame: found.frame };
      },
    };
    return paneIn(paused, frame, request);
  }
}

/** The cell behind a key of the Raw view: a field's name, or `[3]` for an item. */
function cellOf(object: JavaObject, key: string): number | undefined {
  const item = /^\[(\d+)\]$/.exec(key)?.[1];
  if (item === undefined) return object.fieldIndexes().get(key);
  return (
    object.shape.fields.length + (object.shape.kind === "map" ? 2 * Number(item) + 1 : Number(item))
  );
}

function cellTypeOf(value: Value): Cell["type"] {
  if (value instanceof JavaObject) return "object";
  if (value === null || typeof value === "boolean") return "other";
  return /^["']/.test(textOf(value)) ? "text" : "number";
}
