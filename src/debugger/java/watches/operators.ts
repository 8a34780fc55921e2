// Java's operators: ints wrap, longs keep all their bits, and division of whole numbers truncates.
import { InputError } from "../../../input/input-error.js";
import { printed } from "../text.js";
import { JavaObject, Primitive, type Value } from "../values.js";
import { unsure } from "./unsure.js";

type Numeric = "int" | "long" | "float" | "double";
const WIDEST_FIRST = ["double", "float", "long", "int"] as const;

export function truthOf(value: Value): boolean {
  return typeof value === "boolean" ? value : unsure();
}

export function intOf(value: Value): number {
  return typeOf(value) === "int" ? Number(numberOf(value)) : unsure();
}

/** A cast is named by its type. */
export function unary(operator: string, value: Value): Value {
  if (operator === "!") return !truthOf(value);
  if (operator === "~") return binary("^", value, -1);
  if (operator === "-" || operator === "+") return binary("*", value, operator === "-" ? -1 : 1);
  if (operator === "char") return new Primitive("char", intOf(unary("int", value)) & 0xffff);
  return convert(numberOf(value), operator as Numeric);
}

export function binary(operator: string, left: Value, right: Value): Value {
  if (operator === "==" || operator === "!=") return isSame(left, right) === (operator === "==");
  if (operator === "+" && (typeof left === "string" || typeof right === "string"))
    return joined(left) + joined(right);
  if (typeof left === "boolean" && "&|^".includes(operator)) {
    return binary(operator, Number(left), Number(truthOf(right))) === 1;
  }
  const isShift = /^(<<|>>)/.test(operator);
  const type = widest(left, isShift ? left : right);
  const [a, b] = [left, right].map((each) => numberOf(convert(numberOf(each), type))) as [
    number,
    number,
  ];
  const comparison = { "<": a < b, ">": a > b, "<=": a <= b, ">=": a >= b }[operator];
  if (comparison !== undefined) return comparison;
  if (type === "int" || type === "long") {
    return convert(whole(operator, BigInt(a), BigInt(b), type === "int" ? 32 : 64), type);
  }
  const result = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "%": a % b }[operator];
  return convert(result ?? unsure(), type);
}

/** JDKs differ in the digits that they give a fraction. */
function joined(value: Value): string {
  const isFraction = isNumber(value) && /float|double/.test(typeOf(value));
  return value instanceof JavaObject || isFraction ? unsure() : printed(value);
}

function isSame(left: Value, right: Value): boolean {
  if (typeof left === "string" && left === right) return unsure();
  const areNumbers = isNumber(left) && isNumber(right);
  return areNumbers
    ? truthOf(binary("<=", left, right)) && truthOf(binary(">=", left, right))
    : left === right;
}

function whole(operator: string, a: bigint, b: bigint, bits: number): bigint {
  if (b === 0n && "/%".includes(operator)) throw new InputError("ArithmeticException: / by zero");
  if ("/%".includes(operator)) return operator === "/" ? a / b : a % b;
  const places = b & BigInt(bits - 1);
  return {
    ...{ "+": a + b, "-": a - b, "*": a * b, "&": a & b, "|": a | b, "^": a ^ b },
    ...{ "<<": a << places, ">>": a >> places, ">>>": BigInt.asUintN(bits, a) >> places },
  }[operator] as bigint;
}

/** A whole number wraps to fit, and any other is cut off at the type's limits. */
function convert(number: number | bigint, type: Numeric): Value {
  if (type === "double") return new Primitive(type, Number(number));
  // Going by way of a double would round a long twice.
  if (type === "float" && typeof number === "bigint") return unsure();
  if (type === "float") return new Primitive(type, Math.fround(Number(number)));
  const bits = type === "int" ? 32 : 64;
  const limit = 2n ** BigInt(bits - 1);
  const cut = (real: number): bigint =>
    real >= limit ? limit - 1n : real < -limit ? -limit : BigInt(Math.trunc(real) || 0);
  const result = BigInt.asIntN(bits, typeof number === "bigint" ? number : cut(number));
  return type === "int" ? Number(result) : result;
}

export function isNumber(value: Value): value is number | bigint | Primitive {
  return typeof value === "number" || typeof value === "bigint" || value instanceof Primitive;
}

function numberOf(value: Value): number | bigint {
  if (!isNumber(value)) return unsure();
  return value instanceof Primitive ? value.value : value;
}

function typeOf(value: Value): Numeric {
  if (typeof numberOf(value) === "bigint") return "long";
  return WIDEST_FIRST.find((type) => value instanceof Primitive && value.type === type) ?? "int";
}

function widest(...values: Value[]): Numeric {
  return WIDEST_FIRST.find((type) => values.map(typeOf).includes(type)) ?? "int";
}
