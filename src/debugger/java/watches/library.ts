// The few methods of the JDK that conditions often call, and whose answers follow from a recording.
import { InputError } from "../../../input/input-error.js";
import { JavaObject, Primitive, type Value } from "../values.js";
import { intOf } from "./operators.js";
import { unsure } from "./unsure.js";

/** These find a string, a number or an enum's constant just where an equal one is. */
const FIND_BY_EQUALS = /^java\.util\.(ArrayList|LinkedList|(Linked)?Hash(Map|Set)|EnumMap)$/;

export function callLibrary(target: Value, name: string, values: readonly Value[]): Value {
  const call = `${name}/${values.length}`;
  const [value = null] = values;
  if (call === "equals/1" && comparesPlainly(target)) return areEqual(target, value);
  if (typeof target === "string") return onText(target, call, value) ?? unsure();
  if (!(target instanceof JavaObject)) return unsure();
  const { kind, fields, className } = target.shape;
  const item = (index: number): Value => target.at(fields.length + index);
  const cellsPerItem = kind === "map" ? 2 : 1;
  if (target.collection && kind !== "array") {
    if (call === "size/0") return target.itemCount / cellsPerItem;
    if (call === "isEmpty/0") return target.itemCount === 0;
  }
  switch (`${kind} ${call}`) {
    case "list get/1":
      return item(checked(intOf(value), target.itemCount));
    case "list contains/1":
    case "set contains/1":
    case "map containsKey/1":
    case "map get/1": {
      if (!comparesPlainly(value) || !FIND_BY_EQUALS.test(className)) return unsure();
      const index = target
        .items()
        .findIndex((each, i) => i % cellsPerItem === 0 && areEqual(each, value));
      return name !== "get" ? index >= 0 : index < 0 ? null : item(index + 1);
    }
    case "enum name/0":
    case "entry getKey/0":
      return item(0);
    case "enum ordinal/0":
    case "entry getValue/0":
      return item(1);
    case "error getMessage/0":
      return target.itemCount > 0 ? item(0) : unsure();
    case "box get/0":
      return item(0) ?? unsure();
    case "chars length/0":
      return target.itemCount;
    default:
      return unsure();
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

function areEqual(a: Value, b: Value): boolean {
  const arePrimitives = a instanceof Primitive && b instanceof Primitive;
  return arePrimitives ? a.type === b.type && Object.is(a.value, b.value) : a === b;
}

function onText(text: string, call: string, value: Value): Value | undefined {
  if (call === "charAt/1")
    return new Primitive("char", text.charCodeAt(checked(intOf(value), text.length)));
  if (typeof value !== "string") return { "length/0": text.length, "isEmpty/0": text === "" }[call];
  return {
    "contains/1": text.includes(value),
    "startsWith/1": text.startsWith(value),
    "endsWith/1": text.endsWith(value),
    "indexOf/1": text.indexOf(value),
  }[call];
}
