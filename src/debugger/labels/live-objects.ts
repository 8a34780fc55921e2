import type { Recorded } from "../recorded.js";
import type { FrameValues, ValueReader } from "../values.js";
import { assignedFieldsOf } from "./assigned-fields.js";
import { Labels } from "./labels.js";

/** Objects beyond these are not looked for. */
const MAX_OBJECTS = 10_000;
/** Of a deep recursion, so many frames are read at each end. */
const FRAMES_AT_AN_END = 12;

const NO_FIELDS: ReadonlyMap<string, unknown> = new Map();

/** The objects that some frames reach at one step. It looks for them when they are first needed. */
export class LiveObjects {
  readonly labels: Labels;
  private readonly fields = new Map<unknown, ReadonlyMap<string, unknown>>();
  private found: Map<string, unknown[]> | undefined;

  /**
   * @param framesOf Gives the frames, innermost first.
   * @param earlier Those of another step, whose choice of names spares work.
   */
  constructor(
    readonly reader: ValueReader,
    readonly recorded: Recorded,
    private readonly framesOf: () => readonly FrameValues[],
    earlier?: LiveObjects,
  ) {
    this.labels = new Labels(this, earlier?.labels);
  }

  /** Whether a value has an identity, and is no collection. */
  isInstance(value: unknown): boolean {
    return this.reader.idOf(value) !== undefined && !this.reader.isCollection(value);
  }

  /** The fields of an instance. Any other value has none. */
  fieldsOf(value: unknown): ReadonlyMap<string, unknown> {
    if (!this.isInstance(value)) return NO_FIELDS;
    const fields = this.fields.get(value) ?? new Map(this.reader.fieldsOf(value));
    this.fields.set(value, fields);
    return fields;
  }

  /** Whether fields of some name seem to change after their objects are made. */
  isAssigned(field: string): boolean {
    return assignedFieldsOf(this.recorded).has(field);
  }

  /** The instances of each class, nearest first. */
  get byClass(): ReadonlyMap<string, readonly unknown[]> {
    return (this.found ??= this.find());
  }

  private find(): Map<string, unknown[]> {
    const { reader } = this;
    const byClass = new Map<string, unknown[]>();
    const met = new Set<unknown>();
    const meet = (values: Iterable<unknown>): void => {
      for (const value of values) {
        if (met.size >= MAX_OBJECTS) return;
        if (reader.idOf(value) !== undefined) met.add(value);
      }
    };
    for (const frame of endsOf(this.framesOf()).toReversed()) {
      meet(Object.values(frame.locals()));
      meet(Object.values(frame.outer()));
    }
    for (const object of met) {
      if (reader.isCollection(object)) {
        meet(reader.itemsOf(object));
        meet(reader.keysOf(object));
        continue;
      }
      const className = reader.classOf(object);
      if (!byClass.has(className)) byClass.set(className, []);
      byClass.get(className)?.push(object);
      meet(this.fieldsOf(object).values());
    }
    return byClass;
  }
}

/** The frames, without the middle of a deep recursion. */
export function endsOf<Frame>(frames: readonly Frame[]): Frame[] {
  return frames.filter((_, i) => i < FRAMES_AT_AN_END || i >= frames.length - FRAMES_AT_AN_END);
}
