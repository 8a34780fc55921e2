import { labelOf } from "../../../moldable/label.js";
import { classNameOf, isIndexed, isObject } from "../../../moldable/reflect.js";

/** A label for a run that is to go on. It calls no `toString`, which could change something. */
export function plainLabelOf(value: unknown): string {
  const partOf = (part: unknown): string => (isObject(part) ? classNameOf(part) : labelOf(part));
  if (isIndexed(value)) {
    return value.length <= 4
      ? `[${Array.from(value, partOf).join(", ")}]`
      : `${classNameOf(value)}(${value.length})`;
  }
  return [Map, Set, Date, Error].some((type) => value instanceof type)
    ? labelOf(value)
    : partOf(value);
}
