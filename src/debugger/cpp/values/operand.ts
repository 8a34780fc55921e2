// Values with their types, as an expression has them.
import { InputError } from "../../../input/input-error.js";
import type { Type } from "../debug-info/types.js";

/** Something in memory: a variable, a member or an item. It is never a reference. */
export interface Place {
  readonly type: Type;
  readonly address: number;
  readonly bitField?: readonly [first: number, width: number];
  /** Whether only an expression has it, as the result of a call. */
  readonly isTemporary?: boolean;
}

/** A number, an enum or a pointer that is kept nowhere. All but floating-point numbers are a `bigint`. */
export interface Scalar {
  readonly type: Type;
  readonly value: bigint | number;
}

/** A string that is kept nowhere. Each character stands for one byte. */
export interface Text {
  readonly type: Type;
  readonly bytes: string;
}

export type Operand = Place | Scalar | Text;

export function isPlace(operand: Operand): operand is Place {
  return "address" in operand;
}

const PROBLEMS = {
  "never set": "was never set",
  "dangling pointer": "is dangling: its memory has been freed, or has gone out of scope",
  "no item": "leads to no item: that has been removed, or this is the end of its container",
  destroyed: "has been destroyed, as its function is over",
  "null pointer": "is behind a null pointer",
  "past the end": "lies past the end of its array or container",
  "wild pointer": "lies in no variable and in no allocation",
  "not in order": "is being changed, or has been overwritten",
};

/** Memory that has no value which may be shown. */
export class NoValue extends InputError {
  constructor(
    readonly problem: keyof typeof PROBLEMS,
    readonly subject?: string,
  ) {
    super(`${subject ?? "it"} ${PROBLEMS[problem]}`);
  }
}
