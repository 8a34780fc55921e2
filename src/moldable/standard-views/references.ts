import { Literal } from "../literal.js";
import { attempt, isIndexed, isObject } from "../reflect.js";
import { Slots } from "./slots.js";
import type { Edge } from "../view.js";

const MAX_FIELDS = 100;
const MAX_ITEMS = 12;

/** Whether a value is an array, a map or a set. */
export function isCollection(value: unknown): value is object {
  return attempt(() => isIndexed(value) || value instanceof Map || value instanceof Set, false);
}

/** The first values that an object holds, by the keys of their slots. No getter runs. */
export function contentsOf(holder: object, most = MAX_FIELDS): Map<string, unknown> {
  const slots = attempt(() => new Slots(holder, { withGetters: false }).slice(0, most), []);
  return new Map(slots.filter(({ holds }) => holds === "value").map((s) => [s.key, s.value]));
}

/** The objects that an object points to. A collection is looked through, to its first items. */
export function referencesOf(holder: unknown): Edge<object>[] {
  if (!isObject(holder)) return [];
  const own = contentsOf(holder, isCollection(holder) ? MAX_ITEMS : MAX_FIELDS);
  return [...own]
    .flatMap(([name, value]): Edge<unknown>[] =>
      isCollection(value)
        ? [...contentsOf(value, MAX_ITEMS)].map(([index, item]) => [name + index, item])
        : [[name, value]],
    )
    .filter((edge): edge is Edge<object> => isObject(edge[1]) && typeof edge[1] !== "function")
    .filter(([, target]) => !(target instanceof Literal));
}
