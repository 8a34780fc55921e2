// An expression whose type is known.
import { InputError } from "../../../input/input-error.js";
import { counted } from "../../../moldable/label.js";
import type { Type } from "../debug-info/types.js";
import { INT, isChar, NULLPTR, STRING } from "../values/basic-types.js";
import type { Operand } from "../values/operand.js";

/** Its type has been worked out, as a compiler would. Nothing is read or called before `run`. */
export interface Typed {
  readonly type: Type;
  readonly text: string;
  /** Whether it names something in memory, to which a reference can be bound. */
  readonly isLvalue?: boolean;
  /** Of a bit-field. */
  readonly width?: number;
  /** Of an iterator that the watch has made. */
  readonly position?: Position;
  run(): Operand;
}

/** A place in a container. The index of `end()` is its length. */
export interface Position {
  readonly container: Typed;
  readonly item: Type;
  index(): number;
}

/** A scalar of some type, which a function works out. */
export function computed(type: Type, text: string, value: () => bigint | number | boolean): Typed {
  const run = (): Operand => {
    const result = value();
    return { type, value: typeof result === "boolean" ? BigInt(result) : result };
  };
  return { type, text, run };
}

/** Whether it is a `std::string`, or can stand beside one. */
export function isString(type: Type): boolean {
  const isOfLibrary = /^basic_string(_view)?$/.test(type.template ?? "");
  return type === STRING || (isOfLibrary && isChar(type.typeArguments[0] ?? INT));
}

export function isPointerLike({ kind }: Type): boolean {
  return kind === "pointer" || kind === "array";
}

export function isCString(type: Type): boolean {
  return isPointerLike(type) && isChar(type.target);
}

export function isNull({ type, text }: Typed): boolean {
  return type === NULLPTR || text === "0";
}

/** An index, if it is one of so many items or of the room behind them. */
export function within({ text }: Typed, index: number, length: number, room = 0): number {
  if (index >= 0 && index < length + room) return index;
  throw new InputError(
    length === 0
      ? `${text} is empty`
      : `${text} has ${counted(length, "item")}, so it has no [${index}]`,
  );
}

export function missingMember({ type, text }: Typed, name: string): InputError {
  const isPointer = type.kind === "pointer" || /_ptr$/.test(type.template ?? "");
  if (isPointer) return new InputError(`${text} is a pointer; write ${text}->${name}`);
  return new InputError(`${type.plain.name} has no member ${name}`);
}
