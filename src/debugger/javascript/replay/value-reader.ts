// The objects of a replay, as labels, structures and diagrams read them.
import { withFallbacks, type Fallbacks } from "../../../moldable/fallbacks.js";
import { labelOf } from "../../../moldable/label.js";
import { attempt, classNameOf, isIndexed, peek } from "../../../moldable/reflect.js";
import { ownViewsOf } from "../../../moldable/registry.js";
import { isCollection } from "../../../moldable/standard-views/references.js";
import { Slots } from "../../../moldable/standard-views/slots.js";
import { raw, text } from "../../../moldable/view.js";
import { LiveObjects } from "../../labels/live-objects.js";
import { structureViewsOf } from "../../structures/structures.js";
import type { FrameValues, ValueReader } from "../../values.js";
import { plainLabelOf } from "./plain-label.js";
import { Reachable } from "./reachable.js";
import type { Recording } from "../recording.js";
import { privateFieldsOf } from "../run/private-fields.js";

/** How far around an object the effects of its `toString` are looked for. */
const OBJECTS_COMPARED = 50;

/** Whether the program's `toString` methods are run, and whether their effects are looked for. */
type ToStrings = "run" | "checked" | "not run";

export class JavaScriptValueReader implements ValueReader {
  /** Whether a checked `toString` has changed something, so that the replay is no longer the run. */
  hasChangedRun = false;
  private readonly ids = new Map<object, number>();
  private readonly isChecking: boolean;
  private live: LiveObjects;

  /** What the inspector gains from it. */
  readonly fallbacks: Fallbacks = {
    labelOf: (instance) => this.live.labels.labelOf(instance),
    viewsOf: (value) => {
      const structures = structureViewsOf(value, this.live, (part) => part);
      const own = this.live.isInstance(value) && !(value instanceof Error) && this.ownTextOf(value);
      // A text of several lines is no label, and would otherwise be seen nowhere.
      if (!own || !own.includes("\n")) return structures;
      return [...structures, raw("Raw", () => value), text("Text", () => own)];
    },
  };

  constructor(
    private readonly recording: Recording,
    private readonly toStrings: ToStrings,
  ) {
    this.isChecking = toStrings === "checked" && recording.hasOwnToString;
    this.live = new LiveObjects(this, recording, () => []);
  }

  /** Says that the replay stands at a step with these frames. */
  standAt(frames: readonly FrameValues[]): this {
    this.live = new LiveObjects(this, this.recording, () => frames, this.live);
    return this;
  }

  idOf(value: unknown): number | undefined {
    if (typeof value !== "object" || value === null) return undefined;
    if (value instanceof Date || value instanceof RegExp) return undefined;
    if (!this.ids.has(value)) this.ids.set(value, this.ids.size);
    return this.ids.get(value);
  }

  classOf(object: unknown): string {
    return classNameOf(object);
  }

  textOf(value: unknown): string {
    if (this.toStrings !== "not run")
      return this.checked(value, () => withFallbacks(this.fallbacks, () => labelOf(value)));
    const hasName = this.live.isInstance(value) && !(value instanceof Error);
    return hasName ? this.live.labels.nameOf(value) : plainLabelOf(value);
  }

  ownTextOf(value: unknown): string | undefined {
    const toString = peek(value, "toString");
    if (typeof toString !== "function" || toString === Object.prototype.toString) return undefined;
    if (this.toStrings === "not run") return undefined;
    const own = this.checked(value, () => attempt(() => String(toString.call(value)), undefined));
    return /^\[object \w+\]$/.test(own ?? "") ? undefined : own;
  }

  viewsOf(object: unknown): string[] {
    const titles = attempt(() => ownViewsOf(object), []).map(({ title }) => title);
    return titles.filter((title) => title !== "Raw");
  }

  isCollection(value: unknown): boolean {
    return isCollection(value);
  }

  isList(value: unknown): boolean {
    return isIndexed(value);
  }

  itemsOf(value: unknown): readonly unknown[] {
    if (value instanceof Map || value instanceof Set) return [...value.values()];
    return isIndexed(value) ? Array.from(value) : [];
  }

  keysOf(value: unknown): readonly unknown[] {
    return value instanceof Map ? [...value.keys()] : [];
  }

  *fieldsOf(object: object): Iterable<readonly [string, unknown]> {
    yield* Object.entries(privateFieldsOf(object));
    const slots = new Slots(object, { withGetters: false });
    for (const { name, holds, value } of slots.slice(0, slots.length)) {
      if (holds === "value" && !(object instanceof Error && name === "stack")) yield [name, value];
    }
  }

  private checked<T>(value: unknown, describe: () => T): T {
    if (!this.isChecking) return describe();
    const nearby = new Reachable([value], OBJECTS_COMPARED);
    const description = describe();
    this.hasChangedRun ||= nearby.hasChanged;
    return description;
  }
}

/** Does some work with a replay that goes on. If a `toString` changes it, it begins again without. */
export function withValueReader<T>(
  recording: Recording,
  work: (reader: JavaScriptValueReader) => T,
): T {
  const reader = new JavaScriptValueReader(recording, "checked");
  try {
    const result = work(reader);
    if (!reader.hasChangedRun) return result;
  } catch (error) {
    if (!reader.hasChangedRun) throw error;
  }
  return work(new JavaScriptValueReader(recording, "not run"));
}
