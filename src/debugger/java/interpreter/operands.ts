// What the interpreter computes with.
import { JavaObject, Primitive, type Value } from "../values.js";

/** A StringBuilder that the interpreted code has made, or its `System.out`. */
export class Builder {
  text = "";
}

/** An iterator over some items. */
export class Cursor {
  next = 0;
  constructor(readonly items: readonly Value[]) {}
}

/** What `getClass()` gives. */
export class ClassOf {
  constructor(readonly object: JavaObject) {}
}

/**
 * A recorded value, or one that the code has made, such as an array. As in the JVM, a boolean or a
 * char is a number, unless it is boxed.
 */
export type Operand = Value | Builder | Cursor | ClassOf | Operand[];

/** The code throws an exception here, and would in a JVM too. */
export class Thrown extends Error {}

/** Gives up, at code that only a JVM can run. */
export function unsupported(): never {
  throw new Error("This needs a JVM.");
}

/** A recorded value of the type with some descriptor, as an operand. */
export function toOperand(value: Operand, type: string): Operand {
  if (type.length > 1) return value;
  if (value === null) return unsupported();
  if (typeof value === "boolean") return Number(value);
  return value instanceof Primitive && "CBS".includes(type) ? value.value : value;
}

/** The other way round. */
export function fromOperand(operand: Operand, type: string): Operand {
  if (type === "Z") return operand !== 0;
  const small = ({ C: "char", B: "byte", S: "short" } as const)[type];
  return small ? new Primitive(small, intOf(operand)) : operand;
}

export function intOf(operand: Operand | undefined): number {
  return typeof operand === "number" ? operand : unsupported();
}

/** The items of an array. */
export function itemsOf(array: Operand): readonly Operand[] {
  if (array === null) throw new Thrown();
  if (Array.isArray(array)) return array;
  return array instanceof JavaObject ? array.items() : unsupported();
}

/** An index, if it is within a length. */
export function within(index: Operand | undefined, length: number): number {
  if (intOf(index) < 0 || intOf(index) >= length) throw new Thrown();
  return intOf(index);
}

/** What `==` says of two references. Equal strings or boxes may be one object or two. */
export function isSame(one: Operand, other: Operand): boolean {
  // The recording may hold the very object that `getClass()` gives.
  if (one instanceof ClassOf || other instanceof ClassOf) return unsupported();
  if (one === null || other === null || one instanceof JavaObject || other instanceof JavaObject)
    return one === other;
  return unsupported();
}
