// C++'s arithmetic. What the language leaves undefined is refused.
import { InputError } from "../../../input/input-error.js";
import type { Type } from "../debug-info/types.js";
import { BY_RANK, encodingOf, fromBits, INT } from "../values/basic-types.js";

type Numeric = bigint | number;

export const COMPARISONS: Record<string, <Ordered>(a: Ordered, b: Ordered) => boolean> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const WHOLE: Record<string, (a: bigint, b: bigint) => bigint> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
};

const REAL: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

export function isFloat(type: Type): boolean {
  return encodingOf(type) === "float";
}

/** Whether it counts as a number without a cast, as an `enum class` does not. */
export function isArithmetic({ info }: Type): boolean {
  return info.kind === "basic" || (info.kind === "enum" && !info.isScoped);
}

/** What is smaller than an `int` is worked with as one. */
export function promoted(type: Type): Type {
  if (type.size > 8) throw new InputError(`a watch cannot calculate with a ${type.plain.name}`);
  if (isFloat(type)) return type.plain;
  if (type.size < INT.size) return INT;
  const isAlike = (each: Type): boolean =>
    each.size === type.size && encodingOf(each) === encodingOf(type);
  return BY_RANK.find((each) => each.isLike(type)) ?? BY_RANK.find(isAlike) ?? INT;
}

/** The type in which two promoted operands meet: "the usual arithmetic conversions". */
export function commonType(one: Type, other: Type): Type {
  const [widest] = [one, other].filter(isFloat).sort((a, b) => b.size - a.size);
  if (widest) return widest;
  const ranks = [BY_RANK.indexOf(one), BY_RANK.indexOf(other)];
  const [low, high] = [BY_RANK[Math.min(...ranks)] ?? INT, BY_RANK[Math.max(...ranks)] ?? INT];
  const losesValues = encodingOf(low) === "unsigned" && low.size === high.size;
  return losesValues ? (BY_RANK[Math.max(...ranks) | 1] ?? high) : high;
}

/** A number as another type has it. */
export function converted(value: Numeric, type: Type): Numeric {
  if (encodingOf(type) === "bool") return BigInt(value !== 0n && value !== 0);
  if (isFloat(type)) return type.size === 4 ? nearestFloat(value) : Number(value);
  if (typeof value === "bigint") return fromBits(type, value);
  const whole = Number.isFinite(value) ? BigInt(Math.trunc(value)) : undefined;
  if (whole !== undefined && fromBits(type, whole) === whole) return whole;
  throw undefinedBecause(`${value} does not fit into ${type.plain.name}`);
}

export function canCalculate(operator: string, type: Type): boolean {
  return operator in (isFloat(type) ? REAL : WHOLE);
}

/** Both operands have the type already, but for the count of a shift. */
export function calculated(operator: string, type: Type, a: Numeric, b: Numeric): Numeric {
  if (typeof a === "number" || typeof b === "number")
    return converted(REAL[operator]?.(Number(a), Number(b)) ?? NaN, type);
  const [isShift, isDivision] = [/^(<<|>>)$/.test(operator), /^[/%]$/.test(operator)];
  if (isDivision && b === 0n) throw undefinedBecause("it divides by zero");
  if (isShift && (b < 0n || b >= 8 * type.size))
    throw undefinedBecause(`it shifts ${8 * type.size} bits by ${b}`);
  const exact = WHOLE[operator]?.(a, b) ?? 0n;
  const needed = isDivision ? a / b : exact;
  if (!isShift && encodingOf(type) === "signed" && fromBits(type, needed) !== needed)
    throw undefinedBecause(`${needed} does not fit into ${type.name}`);
  return fromBits(type, exact);
}

/** By way of a `double`, a long number would be rounded twice, unless its lost bits leave a trace. */
function nearestFloat(value: Numeric): number {
  const isLong = typeof value === "bigint" && !Number.isSafeInteger(Number(value));
  return Math.fround(Number(isLong && value & 2047n ? (value & ~2047n) | 2048n : value));
}

function undefinedBecause(reason: string): InputError {
  return new InputError(`C++ gives this no value: ${reason}`);
}
