// C++'s values, as panes, watches and diagrams get them.
import type { RecordedObject } from "../../recording/language.js";
import { NoValue, type Place } from "./operand.js";

/**
 * `null` is a null pointer, `undefined` an empty `optional`, and a number a whole one. A pointer to an
 * object is that object, as a reference is in other languages.
 */
export type Value = null | undefined | boolean | number | string | Written | CppObject;

/** A value without parts that C++ writes in its own way, such as `'a'`, `2.0` or `RED`. */
export class Written {
  constructor(
    readonly text: string,
    /** The nearest that JavaScript has. */
    readonly value: unknown,
  ) {}
}

/** What stands where there is no value to show, such as `(never set)`. */
export class Absent extends Written {
  constructor(why: string) {
    super(`(${why})`, undefined);
  }
}

/** What some memory holds, or else why it holds nothing. */
export function orAbsent<Result>(read: () => Result): Result | Absent {
  try {
    return read();
  } catch (error) {
    if (error instanceof NoValue) return new Absent(error.problem);
    throw error;
  }
}

/** What an object holds at one step. */
export interface Parts {
  readonly unknownBecause?: string;
  readonly fields: readonly (readonly [name: string, value: Value])[];
  /** The fields that are objects inside it, rather than pointers or references. */
  readonly inside: readonly string[];
  readonly length: number;
  /** For a map, the key and the value. */
  itemAt(index: number): readonly Value[];
  /** Whether its items are objects inside it. */
  readonly holdsItems?: boolean;
}

/** What all objects of one class share. */
export interface Shape {
  readonly className: string;
  /** A `cell` is a number, a string or a pointer that something points at. */
  readonly kind: "list" | "set" | "map" | "fields" | "cell" | "opaque";
}

/** An object, an array or a container of the recorded program. */
export class CppObject implements RecordedObject<Value> {
  readonly isShownAsText = false;

  constructor(
    readonly id: number,
    readonly type: Shape,
    readonly place: Place,
    readonly storage: RecordedObject["storage"],
    /** Reads it at the present step. */
    readonly parts: () => Parts,
    /** What a call has given is gone with the copy that it ran on, so nothing more can be called. */
    readonly copied?: { text(): string | undefined },
  ) {}

  get className(): string {
    return this.type.className;
  }

  get collection(): RecordedObject["collection"] {
    const { kind } = this.type;
    return kind === "list" || kind === "set" || kind === "map" ? kind : undefined;
  }

  get unknownBecause(): string | undefined {
    return this.parts().unknownBecause;
  }

  fieldNames(): string[] {
    return this.parts().fields.map(([name]) => name);
  }

  fields(): (readonly [string, Value])[] {
    return [...this.parts().fields];
  }

  items(): Value[] {
    return this.entries().map(([item]) => item);
  }

  entries(): [key: Value, value: Value][] {
    const { length, itemAt } = this.parts();
    return Array.from({ length }, (_, index) => itemAt(index) as [Value, Value]);
  }

  contains(field: string): boolean {
    const { inside, holdsItems } = this.parts();
    return holdsItems ?? inside.includes(field);
  }
}
