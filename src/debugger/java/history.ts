import type { Numerals } from "../recording/change-values.js";
import { History, type Holder } from "../recording/history.js";
import { Primitive, type JavaObject, type Value } from "./values.js";

const NUMBER_TYPES = ["int", "long", "char", "byte", "short", "float", "double"] as const;

const NUMERALS: Numerals<Value> = {
  kindOf(value) {
    if (typeof value === "number") return 1;
    if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? 2 : 0;
    return value instanceof Primitive ? NUMBER_TYPES.indexOf(value.type) + 1 : 0;
  },
  toNumber: (value) => (value instanceof Primitive ? value.value : Number(value)),
  fromNumber(number, kind) {
    const type = NUMBER_TYPES[kind - 1] ?? "int";
    if (type === "int") return number;
    return type === "long" ? BigInt(number) : new Primitive(type, number);
  },
};

/** The objects and frames of a Java run, with every change to them. */
export class JavaHistory extends History<Value> {
  readonly objects: JavaObject[] = [];
  /** The static fields of each class, by its name. */
  readonly statics = new Map<string, JavaObject>();
  /** One for each thread and depth. A call never reads a variable that it has not set, so calls can share them. */
  private readonly frames: Holder<Value>[][] = [];

  constructor() {
    super(NUMERALS);
  }

  frameAt(depth: number, thread = 0): Holder<Value> {
    return ((this.frames[thread] ??= [])[depth] ??= { cells: [] });
  }
}
