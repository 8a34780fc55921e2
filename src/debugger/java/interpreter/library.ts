// The few methods of the JDK that texts are usually made with.
import type { Reference } from "../bytecode/constant-pool.js";
import { printed } from "../text.js";
import { JavaObject, Primitive } from "../values.js";
import {
  Builder,
  ClassOf,
  Cursor,
  intOf,
  itemsOf,
  Thrown,
  unsupported,
  within,
  type Operand,
} from "./operands.js";

/** Gives the text of any value, as `String.valueOf` does. */
export type Stringify = (value: Operand) => string;

const LONGEST_TEXT = 1_000_000;
const BOX = /^java\.lang\.(Integer|Long|Character|Boolean|Double)$/;

/** A text, unless it is growing out of bounds. */
export function bounded(text: string): string {
  return text.length > LONGEST_TEXT ? unsupported() : text;
}

/** The result of a static method. Its values are as a recording has them: a char is no number. */
export function callStatic(
  { owner, name, descriptor }: Reference,
  values: readonly Operand[],
  stringify: Stringify,
): Operand {
  const [first = null, second = null] = values;
  const takesPrimitive = /^\(\w\)/.test(descriptor);
  if (BOX.test(owner) && takesPrimitive && name === "valueOf") return first;
  // `Character.toString(int)` takes a code point.
  const isOwnType = takesPrimitive && !(owner.endsWith("Character") && descriptor[1] === "I");
  if (BOX.test(owner) && isOwnType && name === "toString") return stringify(first);
  switch (`${owner}.${name}/${values.length}`) {
    case "java.lang.String.valueOf/1":
      return descriptor.startsWith("([C") ? unsupported() : stringify(first);
    case "java.lang.String.format/2":
      return format(first, second, stringify);
    case "java.lang.System.lineSeparator/0":
      return "\n";
    case "java.util.Arrays.toString/1":
      return first === null ? "null" : `[${itemsOf(first).map(stringify).join(", ")}]`;
    case "java.lang.Math.min/2":
      return Math.min(intOf(first), intOf(second));
    case "java.lang.Math.max/2":
      return Math.max(intOf(first), intOf(second));
    default:
      return unsupported();
  }
}

/** The result of a method that the target does not have from the program. */
export function callOn(
  target: Operand,
  { name, descriptor }: Omit<Reference, "owner">,
  values: readonly Operand[],
  stringify: Stringify,
): Operand {
  const call = `${name}/${values.length}`;
  if (target instanceof Builder)
    return descriptor.includes("[C") ? unsupported() : onBuilder(target, call, values, stringify);
  if (typeof target === "string") return onText(target, call, values, stringify);
  if (target instanceof JavaObject) return onObject(target, call, values, stringify);
  if (target instanceof Cursor && call === "hasNext/0") return target.next < target.items.length;
  if (target instanceof Cursor && call === "next/0")
    return target.items[within(target.next++, target.items.length)] ?? null;
  if (target instanceof ClassOf && call === "getSimpleName/0")
    return /^[\w[\]]+$/.test(target.object.className) ? target.object.className : unsupported();
  if (call === "toString/0") return stringify(target);
  const isUnboxed =
    (call === "intValue/0" && typeof target === "number") || /^(char|boolean)Value\/0$/.test(call);
  return isUnboxed ? target : unsupported();
}

/** A value that is no object. Before version 19, Java gave some long fractions a digit more. */
export function textOfPrimitive(value: Operand): string {
  if (typeof value === "object" && value !== null && !(value instanceof Primitive))
    return unsupported();
  const text = printed(value);
  return value instanceof Primitive && /\dE|\d{12}/.test(text.replace(".", ""))
    ? unsupported()
    : text;
}

function onBuilder(
  builder: Builder,
  call: string,
  [first = null, second = null]: readonly Operand[],
  stringify: Stringify,
): Operand {
  const append = (text: string): Builder =>
    Object.assign(builder, { text: bounded(builder.text + text) });
  switch (call) {
    case "<init>/0":
      return builder;
    case "<init>/1":
      return typeof first === "string" ? append(first) : unsupported();
    case "append/1":
    case "print/1":
      return append(stringify(first));
    case "println/0":
      return append("\n");
    case "println/1":
      return append(`${stringify(first)}\n`);
    case "printf/2":
      return append(format(first, second, stringify));
    case "toString/0":
      return builder.text;
    case "length/0":
      return builder.text.length;
    default:
      return unsupported();
  }
}

function onText(
  text: string,
  call: string,
  [first = null, second]: readonly Operand[],
  stringify: Stringify,
): Operand {
  // Other letters change their case by the locale.
  const ascii = (): string => (/^\p{ASCII}*$/u.test(text) ? text : unsupported());
  switch (call) {
    case "toString/0":
      return text;
    case "length/0":
      return text.length;
    case "isEmpty/0":
      return text === "";
    case "equals/1":
      return text === first;
    case "hashCode/0":
      return text.split("").reduce((hash, unit) => (31 * hash + unit.charCodeAt(0)) | 0, 0);
    case "charAt/1":
      return new Primitive("char", text.charCodeAt(within(first, text.length)));
    case "substring/1":
    case "substring/2": {
      const end = within(second ?? text.length, text.length + 1);
      return text.slice(within(first, end + 1), end);
    }
    case "toUpperCase/0":
      return ascii().toUpperCase();
    case "toLowerCase/0":
      return ascii().toLowerCase();
    case "trim/0":
      return text.replace(/^[\0- ]+|(?<![\0- ])[\0- ]+$/g, "");
    case "repeat/1":
      return bounded(text.repeat(intOf(first)));
    case "formatted/1":
      return format(text, first, stringify);
    default:
      return unsupported();
  }
}

function onObject(
  object: JavaObject,
  call: string,
  [first = null]: readonly Operand[],
  stringify: Stringify,
): Operand {
  if (call === "getClass/0") return new ClassOf(object);
  const { kind, className } = object.shape;
  // A subclass of the program's may have changed what these methods are built on.
  if (object.collection && !className.startsWith("java.util.")) return unsupported();
  switch (`${kind} ${call}`) {
    case "enum toString/0":
      // The JDK's own enums may have another text.
      return /^(java|javax|jdk|sun)\./.test(className)
        ? unsupported()
        : (object.items()[0] ?? null);
    case "enum name/0":
    case "text toString/0":
      return object.items()[0] ?? unsupported();
    case "enum ordinal/0":
      return object.items()[1] ?? unsupported();
    case "enum equals/1":
      return object === first;
    case "chars toString/0":
      return object.chars();
    case "list size/0":
    case "set size/0":
      return object.itemCount;
    case "list isEmpty/0":
    case "set isEmpty/0":
      return object.itemCount === 0;
    case "list get/1":
      return object.at(object.shape.fields.length + within(first, object.itemCount));
    case "list iterator/0":
    case "set iterator/0":
      return new Cursor(object.items());
    case "list toString/0":
    case "set toString/0":
      return bounded(`[${object.items().map(stringify).join(", ")}]`);
    default:
      return unsupported();
  }
}

/** `String.format`, for `%s`, `%d`, `%c` and `%n` with a width. */
function format(pattern: Operand, array: Operand, stringify: Stringify): string {
  if (typeof pattern !== "string") return unsupported();
  const values = [...itemsOf(array)];
  return pattern.replace(/%([-0]?)([1-9]\d?)?(.?)/gs, (whole, flag, width, letter) => {
    if (whole === "%%" || whole === "%n") return letter === "n" ? "\n" : "%";
    const value = values.shift();
    if (value === undefined) throw new Thrown();
    const isWhole = typeof value === "number" || typeof value === "bigint";
    const isChar = value instanceof Primitive && value.type === "char";
    const fits = letter === "s" || (letter === "d" && isWhole) || (letter === "c" && isChar);
    const canHaveZeros = letter === "d" && Number(value) >= 0;
    if (!fits || (flag && !width) || (flag === "0" && !canHaveZeros)) return unsupported();
    const text = stringify(value);
    return flag === "-" ? text.padEnd(width) : text.padStart(width ?? 0, flag || " ");
  });
}
