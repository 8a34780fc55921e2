// The frames at one step and the objects that they reach, copied out of a run.
import { clip } from "../../moldable/label.js";
import type { ValueReader } from "../values.js";

/** Beyond these, a change goes unnoticed. */
const MAX = { objects: 5000, fields: 2000 };
const LONGEST_TEXT = 40;

/** What a variable or a field holds: an object, by its id, or else a value, by its text. */
export type Held = { readonly id: string } | { readonly text: string };

/** A frame or an object. */
export interface Node {
  readonly id: string;
  readonly kind: "frame" | "object" | "collection";
  /** A frame's function, or an object's class. */
  readonly type: string;
  readonly fields: ReadonlyMap<string, Held>;
  /** How many fields it has, with those that were not copied. */
  readonly size: number;
  /** Whether what it holds was not recorded. */
  readonly isUnknown?: boolean;
  /** The node through which it was first reached, and how many references that took. */
  readonly parent?: Node;
  readonly distance: number;
  /** The object itself, which is good only during its step. */
  readonly object?: unknown;
  /** Whether a field is its object, and does not just refer to it. */
  contains?(name: string): boolean | undefined;
}

/** The nodes by their ids. */
export type Heap = ReadonlyMap<string, Node>;

/** The variables of a frame. Its id is the same at every step of its call. */
export interface Root {
  readonly id: string;
  readonly title: string;
  readonly variables: Record<string, unknown>;
  contains?(name: string): boolean;
}

/** All that some frames reach, nearest first. This runs none of the program's code. */
export function heapFrom(roots: readonly Root[], valueReader: ValueReader): Heap {
  const nodes = new Map<string, Node>();
  const met = new Set<string>();
  const waiting: { id: string; object: unknown; parent: Node }[] = [];
  const add = (
    head: Omit<Node, "fields" | "size">,
    entries: Iterable<readonly [string, unknown]>,
  ): void => {
    const node = { ...head, fields: new Map<string, Held>(), size: 0 };
    for (const [name, value] of entries) {
      if (node.size++ >= MAX.fields) continue;
      const held = heldOf(value, valueReader);
      // Two keys of a map may read alike.
      node.fields.set(node.fields.has(name) ? `${name} #${node.size}` : name, held);
      if (!("id" in held) || met.has(held.id)) continue;
      met.add(held.id);
      waiting.push({ id: held.id, object: value, parent: node });
    }
    nodes.set(node.id, node);
  };
  for (const { id, title, variables, contains } of roots)
    add({ id, kind: "frame", type: title, distance: 0, contains }, Object.entries(variables));
  for (const { id, object, parent } of waiting) {
    const kind = valueReader.isCollection(object) ? "collection" : "object";
    const contains = (name: string): boolean | undefined => valueReader.contains?.(object, name);
    const head = { id, kind, type: valueReader.classOf(object), parent, object, contains } as const;
    const isUnknown = valueReader.isUnknown?.(object);
    add({ ...head, isUnknown, distance: parent.distance + 1 }, valueReader.fieldsOf(object));
    if (nodes.size >= MAX.objects) break;
  }
  return nodes;
}

/** Whether two fields hold the same value, or the very same object. */
export function isSame(one: Held | undefined, other: Held | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The names of the fields that differ. If either state is not known, none is known to. */
export function changedIn(now: Node, before: Heap): string[] {
  const was = before.get(now.id);
  if (!was || was.isUnknown || now.isUnknown) return [];
  const names = new Set([...was.fields.keys(), ...now.fields.keys()]);
  return [...names].filter((name) => !isSame(was.fields.get(name), now.fields.get(name)));
}

/** What an object calls itself, if that says more than its class or a list of its fields. */
export function nameOf(object: unknown, valueReader: ValueReader): string | undefined {
  const text = valueReader.textOf(object);
  return text === valueReader.classOf(object) || text.startsWith("{") ? undefined : text;
}

/** A value or an object in a few words. */
export function shortText(text: string): string {
  return clip(text, LONGEST_TEXT);
}

function heldOf(value: unknown, valueReader: ValueReader): Held {
  const id = valueReader.idOf(value);
  return id === undefined ? { text: valueReader.textOf(value) } : { id: `object${id}` };
}
