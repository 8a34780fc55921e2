// The member functions of `std::string` that only look.
import { BOOL, CHAR, isChar, SIZE, STRING } from "../../values/basic-types.js";
import type { Operand } from "../../values/operand.js";
import { isArithmetic } from "../arithmetic.js";
import type { Context } from "../context.js";
import { computed, isCString, isString, within, type Typed } from "../typed.js";

/** `string::npos`. */
export const NOT_FOUND = 2n ** 32n - 1n;

/** One of them, or `operator[]`, if a watch knows it. */
export function stringMethod(
  context: Context,
  self: Typed,
  name: string,
  [a, b, c]: readonly Typed[],
  text: string,
): Typed | undefined {
  const bytes = (): string => context.bytes(self);
  const position = (typed: Typed | undefined, usual: bigint): number =>
    Number(typed ? context.scalar(typed, SIZE) : usual);
  const charAt = (indexIn: (length: number) => number, room = 0): Typed =>
    computed(CHAR, text, () => {
      const all = bytes();
      const index = within(self, indexIn(all.length), all.length, room);
      return BigInt.asIntN(8, BigInt(all.charCodeAt(index) || 0));
    });
  if (c || (b && !isArithmetic(b.type))) return undefined;
  if (!a && (name === "size" || name === "length"))
    return computed(SIZE, text, () => BigInt(bytes().length));
  if (!a && name === "empty") return computed(BOOL, text, () => bytes() === "");
  if (!a && (name === "front" || name === "back"))
    return charAt((length) => (name === "back" ? length - 1 : 0));
  if (a && !b && (name === "at" || name === "operator[]"))
    return charAt(() => context.index(a), name === "at" ? 0 : 1);
  if (a && name === "find" && (isString(a.type) || isCString(a.type) || isChar(a.type)))
    return computed(SIZE, text, () => {
      const [all, from] = [bytes(), position(b, 0n)];
      return from > all.length
        ? NOT_FOUND
        : BigInt.asUintN(32, BigInt(all.indexOf(context.bytes(a), from)));
    });
  if (name !== "substr") return undefined;
  const run = (): Operand => {
    const all = bytes();
    const from = within(self, position(a, 0n), all.length, 1);
    return { type: STRING, bytes: all.slice(from, from + position(b, NOT_FOUND)) };
  };
  return { type: STRING, text, run };
}
