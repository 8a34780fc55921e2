// What QuickJS lacks, and the library or an ordinary answer needs.
import { LARGEST_SEED, seedAt } from "../../../games/random.js";

/** Adds those globals. Nothing in them leads out of the sandbox. */
export function installGlobals(): void {
  let drawn = 0;
  Math.random = () => seedAt(1, drawn++) / (LARGEST_SEED + 1);
  Object.assign(globalThis, {
    console: withEveryKey(() => undefined),
    // The library makes a collator as it loads, so only using one may fail.
    Intl: withEveryKey(function () {
      return withEveryKey(lackIntl);
    }),
    structuredClone: (value: unknown) => cloneOf(value, new Map()),
  });
}

function withEveryKey(value: unknown): object {
  return new Proxy({}, { get: () => value });
}

function lackIntl(): never {
  throw new ReferenceError("'Intl' is not defined");
}

function cloneOf(value: unknown, clones: Map<object, unknown>): unknown {
  if (typeof value === "function" || typeof value === "symbol") {
    throw new TypeError(`A ${typeof value} could not be cloned.`);
  }
  if (typeof value !== "object" || value === null) return value;
  if (clones.has(value)) return clones.get(value);
  const copy = (part: unknown): unknown => cloneOf(part, clones);
  const noted = <Clone>(clone: Clone): Clone => (clones.set(value, clone), clone);
  if (value instanceof Date) return noted(new Date(value));
  if (value instanceof RegExp) return noted(new RegExp(value));
  if (value instanceof Set) {
    return [...value].reduce((set, item) => set.add(copy(item)), noted(new Set()));
  }
  if (value instanceof Map) {
    return [...value].reduce((map, [key, it]) => map.set(copy(key), copy(it)), noted(new Map()));
  }
  if (ArrayBuffer.isView(value)) return noted((value as Uint8Array).slice());
  const clone = noted(Array.isArray(value) ? Array(value.length) : {});
  for (const [key, part] of Object.entries(value)) Reflect.set(clone, key, copy(part));
  return clone;
}
