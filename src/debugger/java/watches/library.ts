// The few methods of the JDK that conditions often call, and whose answers follow from a recording.
import { InputError } from "../../../input/input-error.js";
import type { Location } from "../frame.js";
import { areEqual, JavaObject, Primitive, type Value } from "../values.js";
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
  const { kind, fields } = target.shape;
  const item = (index: number): Value => target.at(fields.length + index);
  const cellsPerItem = kind === "map" ? 2 : 1;
  if (target.collection && kind !== "array") {
    if (call === "size/0") return target.itemCount / cellsPerItem;
    if (call === "isEmpty/0") return target.itemCount === 0;
  }
  switch (`${kind} ${call}`) {
    case "list contains/1":
    case "set contains/1":
    case "map containsKey/1":
      return indexIn(target, value) >= 0;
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

/** What `get` gives on a list or a map, with the cell that holds it. */
export function itemOf(target: Value, [key, other]: readonly Value[]): Location | undefined {
  if (!(target instanceof JavaObject) || key === undefined || other !== undefined) return undefined;
  const cell = (item: number): Location => {
    const index = target.shape.fields.length + item;
    return { value: target.at(index), holder: target, index };
  };
  if (target.shape.kind === "list") return cell(checked(intOf(key), target.itemCount));
  if (target.shape.kind !== "map") return undefined;
  const found = indexIn(target, key);
  return found < 0 ? { value: null } : cell(found + 1);
}

/** Where a collection has an item, or a map a key. */
function indexIn(collection: JavaObject, wanted: Value): number {
  const { kind, className } = collection.shape;
  if (!comparesPlainly(wanted) || !FIND_BY_EQUALS.test(className)) return unsure();
  const cellsPerItem = kind === "map" ? 2 : 1;
  return collection.items().findIndex((it, i) => i % cellsPerItem === 0 && areEqual(it, wanted));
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
  if (typeof value !== "string") return { "length/0": text.length, "isEmpty/0": text === "" }[call];
  return {
    "contains/1": text.includes(value),
    "startsWith/1": text.startsWith(value),
    "endsWith/1": text.endsWith(value),
    "indexOf/1": text.indexOf(value),
  }[call];
}
