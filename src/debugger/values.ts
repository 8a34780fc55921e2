// The values of a run, as a language shows them to the code that all languages share.
import type { Site } from "./site.js";

export type Storage = "stack" | "heap" | "static";

/** The variables of one call that is under way. */
export interface FrameValues {
  readonly site: Site;
  /**
   * `THROWN` or `RETURNS` if there is such a value, `this`, and the variables that have a value so
   * far. At a call's first step those are its parameters, which is where a diagram reads them.
   */
  locals(): Record<string, unknown>;
  /** What else can be named here: the variables around the function, or static fields. */
  outer(): Record<string, unknown>;
  /** Whether a variable is its object, as in C++, and does not just refer to it. */
  contains?(name: string): boolean;
}

/** A run that stands at a step. */
export interface Paused {
  /** Innermost first. */
  readonly frames: readonly FrameValues[];
  /** The value of an expression in a frame or, failing that, in a caller. Throws if it has none. */
  lookUp(expression: string, frame: number): { value: unknown; frame: number };
}

/** How diagrams, labels and structures look at values. */
export interface ValueReader {
  /**
   * What tells an object from all others, at every step of one visit. A value that is just its
   * text, such as a number, a string or a constant of an enum, has none.
   */
  idOf(value: unknown): number | undefined;
  /** The name of an object's class. */
  classOf(object: unknown): string;
  /** Its number among the objects of its class, in a language that counts them. */
  serialOf?(object: unknown): number | undefined;
  /** One short line for any value. For an object, that is its label. */
  textOf(value: unknown): string;
  /** What the `toString()` of the program's own gives, if there is one and it can be known. */
  ownTextOf(value: unknown): string | undefined;
  /** The titles of the views that the program gives an object. */
  viewsOf(object: unknown): string[];
  /** Whether a value is an array or a list whose items are known. */
  isList(value: unknown): boolean;
  /** The items of a list or a set, or the values of a map. Anything else has none. */
  itemsOf(value: unknown): readonly unknown[];
  /** The keys of a map. */
  keysOf(value: unknown): readonly unknown[];
  /** Whether an object is an array, a list, a set or a map. */
  isCollection(object: unknown): boolean;
  /** Whether a recording lacks what an object holds at this step. It then has no fields. */
  isUnknown?(object: unknown): boolean;
  /** Whether it only stands where there is no value, as for a variable that was never set. */
  isAbsent?(value: unknown): boolean;
  /** Where an object lies, in a language that makes a difference. */
  storageOf?(object: unknown): Storage | undefined;
  /** Whether a field or an item is its object, as in C++, and does not just refer to it. */
  contains?(object: unknown, name: string): boolean;
  /** An object's fields, or a collection's items by index or key. It runs none of the program. */
  fieldsOf(object: unknown): Iterable<readonly [name: string, value: unknown]>;
}

/**
 * Looks at the innermost frames at one step. Their values are good only until it returns. A visit
 * may begin again from its first step, and then what is seen last is right.
 */
export type Visitor = (
  step: number,
  frames: readonly FrameValues[],
  valueReader: ValueReader,
) => void;
