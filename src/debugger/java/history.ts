import { History, type Holder } from "../recording/history.js";
import type { JavaObject, Value } from "./values.js";

/** The objects and frames of a Java run, with every change to them. */
export class JavaHistory extends History<Value> {
  readonly objects: JavaObject[] = [];
  /** The static fields of each class, by its name. */
  readonly statics = new Map<string, JavaObject>();
  /** One for each thread and depth. A call never reads a variable that it has not set, so calls can share them. */
  private readonly frames: Holder<Value>[][] = [];

  frameAt(depth: number, thread = 0): Holder<Value> {
    return ((this.frames[thread] ??= [])[depth] ??= { cells: [] });
  }
}
