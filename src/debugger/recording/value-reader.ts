import { LiveObjects } from "../labels/live-objects.js";
import type { Storage, ValueReader } from "../values.js";
import type { Playback, RecordedFrame, RecordedObject, RecordedValues } from "./language.js";
import { viewMethodsOf } from "./view-methods.js";

/** Reads a recording's values at the step where its playback stands. */
export class RecordedValueReader implements ValueReader {
  /** The objects of that step. */
  readonly live: LiveObjects;
  private readonly values: RecordedValues;

  /** @param earlier The reader of another step, whose choice of names spares work. */
  constructor(playback: Playback, step: number, earlier?: RecordedValueReader) {
    const { recording } = playback;
    const frames = (): RecordedFrame[] =>
      recording.trace.stackAt(step).map((each) => playback.frameAt(each));
    this.values = playback.values;
    this.live = new LiveObjects(this, recording, frames, earlier?.live);
  }

  idOf(value: unknown): number | undefined {
    return this.values.isObject(value) && !value.isShownAsText ? value.id : undefined;
  }

  classOf(object: RecordedObject): string {
    return object.className;
  }

  serialOf(object: RecordedObject): number | undefined {
    return object.serial;
  }

  textOf(value: unknown): string {
    return this.values.textOf(value, this.live.labels);
  }

  ownTextOf(value: unknown): string | undefined {
    return this.values.isObject(value) ? this.values.declaredTextOf?.(value) : undefined;
  }

  viewsOf(object: RecordedObject): string[] {
    return [...viewMethodsOf(object, this.values).keys()];
  }

  isCollection(value: unknown): boolean {
    return this.values.isObject(value) && value.collection !== undefined;
  }

  isList(value: unknown): boolean {
    return this.collectionOf(value) === "list";
  }

  isUnknown(object: RecordedObject): boolean {
    return object.unknownBecause !== undefined;
  }

  isAbsent(value: unknown): boolean {
    return this.values.isAbsent?.(value) ?? false;
  }

  storageOf(object: RecordedObject): Storage | undefined {
    return object.storage;
  }

  contains(object: RecordedObject, name: string): boolean {
    return object.contains?.(name) ?? false;
  }

  itemsOf(object: RecordedObject): unknown[] {
    const collection = this.collectionOf(object);
    if (collection === "map") return object.entries().map(([, value]) => value);
    return collection ? object.items() : [];
  }

  keysOf(object: RecordedObject): unknown[] {
    return this.collectionOf(object) === "map" ? object.entries().map(([key]) => key) : [];
  }

  fieldsOf(object: RecordedObject): (readonly [string, unknown])[] {
    if (object.unknownBecause) return [];
    const keys = this.keysOf(object).map((key) => this.textOf(key));
    const items = this.itemsOf(object).map((item, i) => [keys[i] ?? String(i), item] as const);
    return [...object.fields(), ...items];
  }

  private collectionOf(value: unknown): RecordedObject["collection"] {
    return this.values.isObject(value) && !value.unknownBecause ? value.collection : undefined;
  }
}
