// Only Node itself can look into the iterator of a map or a set. So that `console` can too, the
// items are taken out, and the iterator then goes on as a new one from the same place.
import { inspect } from "node-inspect-extracted";
import { define } from "../run/realm.js";

type Collection = Map<unknown, unknown> | Set<unknown>;

/** How an iterator was made. */
interface Origin {
  readonly collection: Collection;
  readonly iterate: (this: Collection) => Iterator<unknown>;
  readonly label: string;
}

/** Lets `console` show what `map.keys()` and its like have left. Requires a realm that is cleaned. */
export function showIteratorItems(): void {
  const origins = new WeakMap<object, Origin>();

  function show(this: IterableIterator<unknown>, depth: number | null, options: object): string {
    const origin = origins.get(this);
    if (!origin) return `[${Reflect.get(this, Symbol.toStringTag)}] { <items unknown> }`;
    const items = [...this];
    const rest = origin.iterate.call(origin.collection);
    for (let taken = items.length; taken < origin.collection.size; taken++) rest.next();
    define(this, { next: () => rest.next() });
    return `[${origin.label}] {${inspect(items, { ...options, depth }).slice(1, -1) || "  "}}`;
  }

  for (const type of [Map, Set]) {
    for (const method of ["keys", "values", "entries"] as const) {
      const iterate: Origin["iterate"] = type.prototype[method];
      const label = `${type.name} ${method === "entries" ? "Entries" : "Iterator"}`;
      define(type.prototype, {
        [method](this: Collection) {
          const iterator = iterate.call(this);
          origins.set(iterator, { collection: this, iterate, label });
          return iterator;
        },
      });
    }
  }
  for (const iterator of [new Map().values(), new Set().values()]) {
    const property = { value: show, configurable: true };
    Object.defineProperty(Object.getPrototypeOf(iterator), inspect.custom, property);
  }
}
