// The library's functions on numbers and texts whose results are the same in every library.
import { InputError } from "../../../../input/input-error.js";
import { DOUBLE, encodingOf, FLOAT, INT, SIZE, STRING } from "../../values/basic-types.js";
import { calculated, isArithmetic, isFloat } from "../arithmetic.js";
import type { Context } from "../context.js";
import { computed, isCString, isString, type Typed } from "../typed.js";

type OfOne = (context: Context, value: Typed, text: string) => Typed | undefined;

const OF_ONE = new Map<string, OfOne>([
  ["abs", absolute],
  ["sqrt", real(Math.sqrt)],
  ["floor", real(Math.floor)],
  ["ceil", real(Math.ceil)],
  ["round", real((value) => Math.sign(value) * Math.round(Math.abs(value)))],
  ["toupper", letterCase((letter) => letter.toUpperCase())],
  ["tolower", letterCase((letter) => letter.toLowerCase())],
  ["strlen", lengthOfText],
  ["string", asString],
  ["to_string", digitsOf],
]);

/** The call of one of them, if a watch knows it for these arguments. */
export function libraryFunction(
  context: Context,
  name: string,
  [a, b, c]: readonly Typed[],
  text: string,
): Typed | undefined {
  if (!a || c) return undefined;
  if (!b) return OF_ONE.get(name)?.(context, a, text);
  if (!/^(min|max)$/.test(name) || a.type.kind !== "basic" || !a.type.isLike(b.type))
    return undefined;
  return computed(a.type.plain, text, () => {
    const [x, y] = [context.scalar(a), context.scalar(b)];
    return (name === "min" ? y < x : x < y) ? y : x;
  });
}

function absolute(context: Context, of: Typed, text: string): Typed | undefined {
  const type = isArithmetic(of.type) && context.promoted(of);
  if (!type || encodingOf(type) === "unsigned") return undefined;
  // C has only the `abs` of an `int`.
  if (context.sources.haveC && !type.isLike(INT)) return undefined;
  return computed(type, text, () => {
    const value = context.scalar(of, type);
    if (typeof value === "number") return Math.abs(value);
    return value < 0n ? calculated("-", type, 0n, value) : value;
  });
}

/** Whether a `float` is taken as a `double` depends on the headers, so it must be cast. */
function real(work: (value: number) => number): OfOne {
  return (context, of, text) =>
    isArithmetic(of.type) && !context.promoted(of).isLike(FLOAT)
      ? computed(DOUBLE, text, () => work(Number(context.scalar(of, DOUBLE))))
      : undefined;
}

function letterCase(change: (letter: string) => string): OfOne {
  return (context, of, text) => {
    if (!isArithmetic(of.type)) return undefined;
    return computed(INT, text, () => {
      const code = Number(context.scalar(of, INT));
      if (code < 0 || code > 127) throw new InputError(`${of.text} is no character of ASCII`);
      return BigInt(change(String.fromCharCode(code)).charCodeAt(0));
    });
  };
}

function lengthOfText(context: Context, of: Typed, text: string): Typed | undefined {
  if (!isCString(of.type)) return undefined;
  return computed(SIZE, text, () => BigInt(context.bytes(of).length));
}

function asString(context: Context, of: Typed, text: string): Typed | undefined {
  if (!isString(of.type) && !isCString(of.type)) return undefined;
  return { type: STRING, text, run: () => ({ type: STRING, bytes: context.bytes(of) }) };
}

function digitsOf(context: Context, of: Typed, text: string): Typed | undefined {
  if (!isArithmetic(of.type) || isFloat(of.type)) return undefined;
  return { type: STRING, text, run: () => ({ type: STRING, bytes: String(context.scalar(of)) }) };
}
