import { InputError } from "../../input/input-error.js";
import type { Numerals } from "../recording/changes/change-values.js";
import { History, type Holder } from "../recording/changes/history.js";
import { Primitive, type Cell, type Instance, type JavaObject } from "./values.js";

const NUMBER_TYPES = ["int", "long", "char", "byte", "short", "float", "double"] as const;

const NUMERALS: Numerals<Cell> = {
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
export class JavaHistory extends History<Cell> {
  readonly objects: JavaObject[] = [];
  /** The static fields of each class, by its name. */
  readonly statics = new Map<string, JavaObject>();
  /** The identity hash of each string that a literal gives. It is logged at the run's end. */
  literals?: ReadonlyMap<string, number>;
  /** The number from which the run's `Set.of` and `Map.of` took their order. */
  salt?: number;
  /** One for each thread and depth. A call never reads a variable that it has not set, so calls can share them. */
  private readonly frames: Holder<Cell>[][] = [];

  constructor() {
    super(NUMERALS);
  }

  /** Whether a string is the very one that a literal with its text gives. */
  isLiteral({ value, identityHash }: Instance): boolean {
    if (typeof value !== "string") return false;
    if (this.literals) return this.literals.get(value) === identityHash;
    throw new InputError("the JVM ended abruptly, before it had logged all that a copy needs");
  }

  frameAt(depth: number, thread = 0): Holder<Cell> {
    return ((this.frames[thread] ??= [])[depth] ??= { cells: [] });
  }
}
