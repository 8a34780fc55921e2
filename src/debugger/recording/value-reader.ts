import type { ValueReader } from "../values.js";
import type { RecordedObject, RecordedValues } from "./language.js";

/** How the diagrams see a recording's values. */
export function valueReaderOf(values: RecordedValues): ValueReader {
  return {
    idOf: (value) => (values.isObject(value) && !value.isShownAsText ? value.id : undefined),
    classOf: (object: RecordedObject) => object.className,
    textOf: (value) => values.textOf(value),
    isCollection: (object: RecordedObject) => object.collection !== undefined,
    isUnknown: (object: RecordedObject) => object.unknownBecause !== undefined,
    fieldsOf: (object: RecordedObject) =>
      object.unknownBecause ? [] : [...object.fields(), ...namedItemsOf(object, values)],
  };
}

function namedItemsOf(object: RecordedObject, values: RecordedValues): [string, unknown][] {
  if (!object.collection) return [];
  return object.collection === "map"
    ? object.entries().map(([key, value]) => [values.textOf(key), value])
    : object.items().map((item, index) => [String(index), item]);
}
