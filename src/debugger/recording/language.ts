// All that a language supplies, so that its logged runs can be saved, opened and explored.
import type { KnownClass } from "../../moldable/standard-views/class-view.js";
import { InputError } from "../../input/input-error.js";
import type { Labels } from "../labels/labels.js";
import type { Write } from "../overview/history.js";
import type { Recorded } from "../recorded.js";
import type { FrameValues, Storage } from "../values.js";
import type { Log } from "./log-reader.js";

/** A run as it was logged. Only its language can read the description and the log. */
export interface Run<Description = unknown> {
  readonly language: string;
  /** The version of the description and the log, which each language counts for itself. */
  readonly format: number;
  /** What is known beside the log, such as the sources. It must survive JSON. */
  readonly description: Description;
  readonly log: Log;
}

/** Hands a request to the `Recorder` that made a run, and waits for its answer. */
export type AskRecorder = (request: string) => Uint8Array;

/** A language whose runs are logged. */
export interface RecordedLanguage {
  /** The format that it writes. It reads all earlier ones too. */
  readonly format: number;
  /** A run may come from anyone's file, so this checks it. Such a run has no recorder to ask. */
  open(run: Run, ask?: AskRecorder): Playback;
}

/**
 * The way from a step to its frames and values. `Value` is whatever the language likes, and
 * `Compound` is a value with parts. All values are read at the step of the latest `seek`.
 */
export interface Playback<
  Value = unknown,
  Compound extends Value & RecordedObject<Value> = Value & RecordedObject<Value>,
> {
  readonly recording: Recorded;
  readonly values: RecordedValues<Value, Compound>;
  seek(step: number): void;
  /** A call that is under way, by the step at which it stands, as `Trace.stackAt` gives it. */
  frameAt(step: number): RecordedFrame<Value>;
  /** The writes to some fields, or to items such as `[3]`, up to a step, latest first. It may seek. */
  writesIn(object: Compound, keys: readonly string[], until: number): Iterable<Write>;
}

/** A call that is under way. Its methods throw `UnknownName` where a caller might know better. */
export interface RecordedFrame<Value = unknown> extends FrameValues {
  locals(): Record<string, Value>;
  outer(): Record<string, Value>;
  evaluate(expression: string): Value;
  holds(condition: string): boolean;
  /** The writes up to a step, latest first. It may seek, and throws `NotAPlace` for a mere value. */
  writesTo(expression: string, until: number): Iterable<Write>;
}

/** How a language's values are shown. */
export interface RecordedValues<
  Value = unknown,
  Compound extends Value & RecordedObject<Value> = Value & RecordedObject<Value>,
> {
  isObject(value: Value): value is Compound;
  /** Whether it only stands where there is no value, as for a variable that was never set. */
  isAbsent?(value: Value): boolean;
  /** One short line in the language's notation. An object that has no notation gets its label. */
  textOf(value: Value, labels: Labels): string;
  /** What the `toString()` of the program's own gives, if there is one and it can be known. */
  declaredTextOf?(object: Compound): string | undefined;
  /** What stands for a value without parts in a pane, and in a custom view. */
  toJavaScript(value: Value): unknown;
  /** What the sources say of an object's class. */
  classOf(object: Compound): KnownClass | undefined;
  /** The text that the program itself gives an object. */
  ownTextOf(object: Compound): string;
  /** The names of an object's methods that take no parameters. */
  methodsOf(object: Compound): string[];
  /** The result of one of those. The run is not changed. */
  call(object: Compound, method: string): Value;
}

/** A value with parts. Throughout a step, one object of the program is one and the same of these. */
export interface RecordedObject<Value = unknown> {
  /** What tells it from all others, at every step. */
  readonly id: number;
  /** Anything that the objects of one class share, and no others do. */
  readonly type: object;
  readonly className: string;
  /** Its number among the objects of its class, from 1. */
  readonly serial?: number;
  /** An array counts as a list. */
  readonly collection: "list" | "set" | "map" | undefined;
  /** Whether a diagram shows its text in place of a box, as for a constant of an enum. */
  readonly isShownAsText: boolean;
  /** Why its content is not known at this step, if it is not. Then only `fieldNames` is asked. */
  readonly unknownBecause: string | undefined;
  /** What is missing from `fields`, in words. */
  readonly unrecordedFields?: string;
  readonly storage?: Storage;
  /** Whether a field or an item is its object, and does not just refer to it. */
  contains?(name: string): boolean;
  fieldNames(): string[];
  fields(): (readonly [name: string, value: Value])[];
  /** Those of a list or a set. */
  items(): Value[];
  /** Those of a map. */
  entries(): (readonly [key: Value, value: Value])[];
}

/** A frame does not know a name, though its caller might. */
export class UnknownName extends InputError {
  constructor(name: string) {
    super(`${name} has no value here`);
  }
}
