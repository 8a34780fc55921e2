import { clip, labelOf } from "../label.js";
import { Literal, withLiterals } from "../literal.js";
import { isIndexed, isObject, peek, prototypesOf } from "../reflect.js";

/** One place in which an object keeps something. */
export interface Slot {
  /** Tells the slot from the object's others. */
  readonly key: string;
  readonly name: string;
  /** A getter has no value until it is asked; a hole in an array has none at all. */
  readonly holds: "value" | "getter" | "nothing";
  readonly value?: unknown;
}

/** Listing the names on an array also lists its indexes, so long arrays show their items only. */
const LONGEST_ARRAY_WITH_NAMES = 200;

/** A way to read `#private` fields, which the language itself does not have. */
export type PrivateFieldReader = (holder: object) => [name: string, value: unknown][];

let readPrivateFields: PrivateFieldReader | undefined;

/** Does some work in which objects also show their `#private` fields. */
export function seeingPrivateFields<T>(reader: PrivateFieldReader, work: () => T): T {
  const before = readPrivateFields;
  readPrivateFields = reader;
  try {
    return work();
  } finally {
    readPrivateFields = before;
  }
}

/** What an object holds: its items or entries, its properties, and its class's getters. */
export class Slots {
  private readonly holder: object;
  private readonly itemCount: number;
  private readonly keys: readonly (string | symbol)[];
  private readonly privateFields = new Map<string | symbol, unknown>();

  constructor(given: object, { withGetters = true } = {}) {
    const written = peek(given, withLiterals);
    const holder: object = (typeof written === "function" && written.call(given)) || given;
    this.holder = holder;
    const isCollection = holder instanceof Map || holder instanceof Set;
    this.itemCount = isIndexed(holder) ? holder.length : isCollection ? holder.size : 0;
    for (const [name, value] of readPrivateFields?.(holder) ?? []) {
      // A class and its superclass may each have a field of the same private name.
      let key = name;
      while (this.privateFields.has(key) || Object.hasOwn(holder, key)) key += "'";
      this.privateFields.set(key, value);
    }
    const getters = withGetters ? inheritedGettersOf(holder) : [];
    this.keys = [...ownKeysOf(holder), ...this.privateFields.keys(), ...getters];
  }

  get length(): number {
    return this.itemCount + this.keys.length;
  }

  /** The slots from `start` up to `end`, at a cost that does not depend on those after them. */
  slice(start: number, end: number): Slot[] {
    const offset = (index: number): number => Math.max(0, index - this.itemCount);
    return [
      ...this.items(start, Math.min(end, this.itemCount)),
      ...this.keys.slice(offset(start), offset(end)).map((key) => this.property(key)),
    ];
  }

  /** The slot with a key. */
  find(key: string): Slot | undefined {
    const index = /^\[\d+\]$/.test(key) ? Number(key.slice(1, -1)) : Infinity;
    if (index < this.itemCount) return this.items(index, index + 1)[0];
    const property = this.propertyKey(key);
    return property === undefined ? undefined : this.property(property);
  }

  /** Runs the getter in a slot. A link may name one that the object no longer has. */
  callGetter(key: string): unknown {
    if (!this.find(key)) throw new Error(`This object has no property called ${key}.`);
    return Reflect.get(this.holder, this.propertyKey(key) ?? key.replace(/^\[(\d+)\]$/, "$1"));
  }

  private propertyKey(key: string): string | symbol | undefined {
    return this.keys.find((each) => this.keyOf(each) === key);
  }

  private keyOf(key: string | symbol): string {
    if (typeof key === "string") return key;
    const namesakes = this.keys.filter((other) => String(other) === String(key));
    return String(key) + "'".repeat(namesakes.indexOf(key));
  }

  private items(start: number, end: number): Slot[] {
    const { holder } = this;
    if (start >= end) return [];
    if (holder instanceof Map || holder instanceof Set) return entriesOf(holder, start, end);
    return Array.from({ length: end - start }, (_, offset) =>
      this.property(String(start + offset), `[${start + offset}]`),
    );
  }

  private property(ownKey: string | symbol, key = this.keyOf(ownKey)): Slot {
    const property = this.privateFields.has(ownKey)
      ? { value: this.privateFields.get(ownKey) }
      : Object.getOwnPropertyDescriptor(this.holder, ownKey);
    const name = clip(String(ownKey), 80);
    if (property && "value" in property)
      return { key, name, holds: "value", value: property.value };
    return { key, name, holds: property || ownKey in this.holder ? "getter" : "nothing" };
  }
}

function ownKeysOf(holder: object): (string | symbol)[] {
  if (!isIndexed(holder)) return Reflect.ownKeys(holder);
  if (holder.length > LONGEST_ARRAY_WITH_NAMES) return [];
  return Reflect.ownKeys(holder).filter((key) => key !== "length" && !/^\d+$/.test(String(key)));
}

function inheritedGettersOf(holder: object): string[] {
  const names = prototypesOf(holder)
    .filter((prototype) => prototype !== Object.prototype && prototype !== Function.prototype)
    .flatMap((prototype) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    .filter(([name, property]) => property.get && !Object.hasOwn(holder, name))
    .map(([name]) => name);
  return [...new Set(names)];
}

function entriesOf(
  holder: Map<unknown, unknown> | Set<unknown>,
  start: number,
  end: number,
): Slot[] {
  const slots: Slot[] = [];
  let index = 0;
  for (const [key, value] of holder.entries()) {
    if (index >= start) slots.push(entrySlot(holder instanceof Map, index, key, value));
    if (++index === end) break;
  }
  return slots;
}

function entrySlot(isMap: boolean, index: number, key: unknown, value: unknown): Slot {
  const name = isMap ? labelOf(key) : String(index);
  // An object that serves as a key is worth opening too, so its slot holds the pair.
  const held = isMap && isObject(key) && !(key instanceof Literal) ? { key, value } : value;
  return { key: `[${index}]`, name, holds: "value", value: held };
}
