import * as v from "valibot";
import {
  NO_LAST_CHANGE,
  type AskRecorder,
  type Playback,
  type RecordedFrame,
  type RecordedLanguage,
} from "../recording/language.js";
import type { Destination } from "../trace.js";
import { DESCRIPTION, FORMAT, type Description } from "./description.js";
import { Frame } from "./frame.js";
import { Jvm } from "./jvm.js";
import { lastChange } from "./last-change.js";
import { JavaValues } from "./presenting.js";
import { JavaRecording } from "./recording.js";
import type { JavaObject, Value } from "./values.js";
import { Evaluator } from "./watches/evaluate.js";
import { truthOf } from "./watches/operators.js";
import { parse, type Expression } from "./watches/parse.js";

/** Java, as a language of recordings. */
export const java: RecordedLanguage = {
  format: FORMAT,
  open: ({ description, log }, ask) =>
    new JavaPlayback(v.parse(DESCRIPTION, description), log, ask),
};

/** Finds the frames and values of any step in the history of a run's changes. */
class JavaPlayback implements Playback<Value, JavaObject> {
  readonly recording: JavaRecording;
  readonly values: JavaValues;
  private readonly jvm: Jvm;
  /** A condition is tested at many steps. */
  private readonly parsed = new Map<string, Expression>();

  constructor(description: Description, log: Uint8Array, ask?: AskRecorder) {
    this.recording = new JavaRecording(description, log);
    this.jvm = new Jvm(this.recording.history, ask);
    this.values = new JavaValues(this.recording, this.jvm);
  }

  seek(step: number): void {
    this.recording.history.seek(step);
  }

  frameAt(step: number): RecordedFrame<Value> {
    const frame = new Frame(this.recording, step);
    const evaluator = new Evaluator(frame, this.jvm);
    return {
      site: frame.site,
      locals: () => frame.locals(),
      outer: () => frame.outer(),
      evaluate: (text) => evaluator.valueOf(this.parse(text)),
      holds: (text) => truthOf(evaluator.valueOf(this.parse(text))),
      lastChangeOf: (text) =>
        lastChange(this.recording.history, text, evaluator.locate(this.parse(text))),
    };
  }

  lastChangeIn(holder: JavaObject, key: string): Destination {
    const index = cellOf(holder, key);
    if (index === undefined) return NO_LAST_CHANGE;
    return lastChange(this.recording.history, key, { value: holder.at(index), holder, index });
  }

  private parse(text: string): Expression {
    const expression = this.parsed.get(text) ?? parse(text);
    this.parsed.set(text, expression);
    return expression;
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
