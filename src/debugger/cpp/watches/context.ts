import { InputError } from "../../../input/input-error.js";
import type { Type } from "../debug-info/types.js";
import { encodingOf, INT, isChar, LONG_LONG } from "../values/basic-types.js";
import type { Caller } from "../values/caller.js";
import type { Items } from "../values/library/containers.js";
import { contentOf, type Content } from "../values/library/contents.js";
import { isPlace, NoValue, type Place } from "../values/operand.js";
import type { TypedMemory } from "../values/typed-memory.js";
import { converted, isArithmetic, isFloat, promoted } from "./arithmetic.js";
import type { Names } from "./scope.js";
import type { Sources } from "./sources.js";
import { isCString, isString, type Typed } from "./typed.js";

/** What the parts of one expression share: where it stands, and the ways to read its operands. */
export class Context {
  /** Whether running it needs a copy of memory, which then gives it a caller. */
  needsCopy = false;
  caller?: Caller;

  constructor(
    readonly memory: TypedMemory,
    readonly scope: Names,
    readonly sources: Sources,
  ) {}

  /** Says of what a value is missing. */
  about<Result>(subject: string, read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw error instanceof NoValue && !error.subject
        ? new NoValue(error.problem, subject)
        : error;
    }
  }

  place(typed: Typed): Place {
    const operand = typed.run();
    if (isPlace(operand)) return operand;
    throw new InputError(`${typed.text} is kept nowhere in memory`);
  }

  /** A number, or the address that a pointer or an array stands for. */
  scalar(typed: Typed, as?: Type): bigint | number {
    const isArray = typed.type.kind === "array";
    const operand = isArray ? this.place(typed) : typed.run();
    if ("bytes" in operand || !(isArray || encodingOf(typed.type)))
      throw new InputError(`${typed.text} is no number`);
    const value = !isPlace(operand)
      ? operand.value
      : isArray
        ? BigInt(operand.address)
        : this.about(typed.text, () => this.memory.read(operand));
    return as ? converted(value, as) : value;
  }

  index(typed: Typed): number {
    if (!isArithmetic(typed.type) || isFloat(typed.type))
      throw new InputError(`${typed.text} is no whole number, so it is no index`);
    return Number(this.scalar(typed, LONG_LONG));
  }

  content(typed: Typed): Content {
    const operand = typed.run();
    if (!isPlace(operand)) return { kind: "opaque" };
    return this.about(typed.text, () => contentOf(this.memory, operand));
  }

  items(typed: Typed): Items {
    const content = this.content(typed);
    if ("items" in content) return content.items;
    throw new InputError(`only the library can read ${typed.text}`);
  }

  /** The bytes of a string, a C string or a `char`. */
  bytes(typed: Typed): string {
    const { memory } = this;
    if (isChar(typed.type)) return String.fromCharCode(Number(this.scalar(typed)) & 255);
    const operand = typed.run();
    if ("bytes" in operand)
      return isCString(typed.type) ? operand.bytes.replace(/\0[^]*/, "") : operand.bytes;
    return this.about(typed.text, () => {
      const content = isPlace(operand) && isString(typed.type) && contentOf(memory, operand);
      if (content && content.kind === "string") return memory.text(content.address, content.length);
      const address = Number(this.scalar({ ...typed, run: () => operand }));
      const block = memory.blockOf(address, 1);
      const text = memory.terminatedText(
        address,
        typed.type.size * Number(typed.type.kind === "array") ||
          block.address + block.size - address,
      );
      if (text === undefined) throw new InputError(`${typed.text} does not end in a zero`);
      return text;
    });
  }

  /** The type in which a number is calculated. An enum that names no type of its own prefers `int`. */
  promoted({ type, text, width = Infinity }: Typed): Type {
    const { info } = type;
    if (!isArithmetic(type)) throw new InputError(`${text} is a ${type.plain.name}, and no number`);
    if (width < 8 * INT.size) return INT;
    if (info.kind !== "enum") return promoted(type);
    const fits = info.constants.every(([, bits]) => converted(BigInt(bits), INT) === BigInt(bits));
    return fits && !this.sources.fixesTypeOf(type.plain.name) ? INT : promoted(type.target);
  }

  /** A pointer as one to a base class, which may lie further on in the object. */
  pointer(typed: Typed, target: Type): bigint {
    const [address, from] = [Number(this.scalar(typed)), typed.type.target];
    if (address === 0 || !from.class || !from.isKindOf(target)) return BigInt(address);
    const base = this.about(`*${typed.text}`, () =>
      this.memory.asBase({ type: from, address }, target),
    );
    return BigInt(base?.address ?? address);
  }
}
