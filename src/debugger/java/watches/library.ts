// The methods of the JDK whose answers follow from a recording, so that they need no JVM.
import { InputError } from "../../../input/input-error.js";
import { JavaObject, Primitive, type Value } from "../values.js";
import { areEqual, intOf } from "./operators.js";

/** The method's answer, or undefined if it takes a JVM to know. */
export function callLibrary(
  target: Value,
  name: string,
  values: readonly Value[],
): Value | undefined {
  const call = `${name}/${values.length}`;
  const [value = null] = values;
  if (call === "equals/1" && comparesPlainly(target)) return areEqual(target, value);
  if (typeof target === "string") return onText(target, call, value);
  if (!(target instanceof JavaObject)) return undefined;
  const item = (index: number): Value => target.at(target.shape.fields.length + index);
  switch (`${target.shape.kind} ${call}`) {
    case "list size/0":
    case "set size/0":
      return target.itemCount;
    case "map size/0":
      return target.itemCount / 2;
    case "list isEmpty/0":
    case "set isEmpty/0":
    case "map isEmpty/0":
      return target.itemCount === 0;
    case "list get/1":
      return item(checked(intOf(value), target.itemCount));
    case "list contains/1":
      return comparesPlainly(value)
        ? target.items().some((each) => areEqual(each, value))
        : undefined;
    case "set contains/1":
    case "map containsKey/1":
    case "map get/1": {
      const isMap = target.shape.kind === "map";
      const index = target
        .items()
        .findIndex((each, i) => (!isMap || i % 2 === 0) && areEqual(each, value));
      // An `equals` or a comparator of the program's may find a key that we do not.
      const isSure = comparesPlainly(value) && !/Tree|Skip|Sorted|Navigable/.test(target.className);
      if (index < 0 && !isSure) return undefined;
      return name !== "get" ? index >= 0 : index < 0 ? null : item(index + 1);
    }
    case "enum name/0":
    case "enum toString/0":
    case "entry getKey/0":
      return item(0);
    case "enum ordinal/0":
    case "entry getValue/0":
      return item(1);
    case "error getMessage/0":
      return target.itemCount > 0 ? item(0) : undefined;
    case "box get/0":
      return item(0) ?? undefined;
    case "chars toString/0":
    case "chars length/0":
    case "chars charAt/1":
      return onText(target.chars(), call, value);
    default:
      return undefined;
  }
}

/** An index, if it is within a length. */
export function checked(index: number, length: number): number {
  if (index >= 0 && index < length) return index;
  throw new InputError(`Index ${index} out of bounds for length ${length}`);
}

function comparesPlainly(value: Value): boolean {
  return !(value instanceof JavaObject) || value.shape.kind === "enum";
}

function onText(text: string, call: string, value: Value): Value | undefined {
  if (call === "charAt/1")
    return new Primitive("char", text.charCodeAt(checked(intOf(value), text.length)));
  if (typeof value !== "string")
    return { "length/0": text.length, "isEmpty/0": text === "", "toString/0": text }[call];
  return {
    "contains/1": text.includes(value),
    "startsWith/1": text.startsWith(value),
    "endsWith/1": text.endsWith(value),
    "indexOf/1": text.indexOf(value),
  }[call];
}
