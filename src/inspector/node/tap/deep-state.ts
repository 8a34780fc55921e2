import { types } from "node:util";
import { attempt, isIndexed } from "../../../moldable/reflect.js";
import { privateFieldsOf } from "../private-fields.js";

/** Bounds the time that a tap takes from the program. */
const MAX_PARTS = 10_000;

/** All that can be reached from a value at one moment, as a flat list. No getter runs. */
export class DeepState {
  private readonly parts: unknown[];

  constructor(private readonly root: unknown) {
    const seen = new Set<object>();
    this.parts = [root];
    // The loop also visits what is added on the way.
    for (const part of this.parts) {
      if (typeof part !== "object" || part === null || seen.has(part)) continue;
      seen.add(part);
      attempt(() => this.addPartsOf(part), undefined);
      if (!this.isWhole) break;
    }
  }

  /** Whether nothing was left out. */
  get isWhole(): boolean {
    return this.parts.length < MAX_PARTS;
  }

  /** Whether the value holds anything else by now. */
  hasChanged(): boolean {
    const { parts } = new DeepState(this.root);
    return (
      parts.length !== this.parts.length || parts.some((it, i) => !Object.is(it, this.parts[i]))
    );
  }

  private addPartsOf(holder: object): void {
    for (const part of partsOf(holder)) {
      this.parts.push(part);
      if (!this.isWhole) return;
    }
  }
}

function* partsOf(holder: object): Generator<unknown> {
  const valueAt = (key: PropertyKey): unknown =>
    Object.getOwnPropertyDescriptor(holder, key)?.value;
  if (isIndexed(holder)) {
    yield holder.length;
    for (let index = 0; index < holder.length; index++) yield valueAt(index);
    return;
  }
  if (types.isAnyArrayBuffer(holder)) yield* new Uint8Array(holder);
  if (types.isDataView(holder)) yield holder.buffer;
  if (types.isDate(holder)) yield holder.getTime();
  if (types.isMap(holder) || types.isSet(holder)) {
    yield holder.size;
    for (const entry of holder.entries()) yield* entry;
  }
  const keys = Reflect.ownKeys(holder);
  yield keys.length;
  for (const key of keys) yield* [key, valueAt(key)];
  for (const [, value] of privateFieldsOf(holder)) yield value;
}
