import { contentsOf, isCollection } from "./references.js";
import { attempt, isObject } from "../reflect.js";

const MAX_OBJECTS = 1500;
const MAX_DEPTH = 8;

/** What one object held at one moment. */
export interface ObjectSnapshot {
  readonly contents: ReadonlyMap<string, unknown>;
  /** How long a collection was, as only its first items are in `contents`. */
  readonly size: number | undefined;
}

/** What the objects around a root hold now, nearest first. Its cost is bounded. */
export function snapshotFrom(root: unknown): Map<object, ObjectSnapshot> {
  const snapshots = new Map<object, ObjectSnapshot>();
  const queue = [{ value: root, depth: 0 }];
  for (const { value, depth } of queue) {
    if (!isObject(value) || typeof value === "function" || snapshots.has(value)) continue;
    const contents = contentsOf(value);
    snapshots.set(value, { contents, size: sizeOf(value) });
    if (snapshots.size === MAX_OBJECTS) break;
    if (depth === MAX_DEPTH) continue;
    for (const part of contents.values()) {
      if (isObject(part)) queue.push({ value: part, depth: depth + 1 });
    }
  }
  return snapshots;
}

function sizeOf(value: object): number | undefined {
  const sized = value as { length?: number; size?: number };
  return isCollection(value) ? attempt(() => sized.length ?? sized.size, undefined) : undefined;
}
