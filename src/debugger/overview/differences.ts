// How the objects at one step differ from those at an earlier one, in the objects' own names.
import { countsOf } from "../../moldable/collections.js";
import { changedIn, isSame, shortText, type Heap, type Held, type Node } from "../diagrams/heap.js";
import type { ValueReader } from "../values.js";

const HAS_A_WORD = /\p{L}{3}|\p{Ideographic}/u;

const MAX_ITEMS_NAMED = 4;

/** A longer way to an object is no name that anyone would read. */
const LONGEST_WAY = 8;

/** The differences, with the fields of objects first. The reader must stand at the later step. */
export function differences(before: Heap, after: Heap, reader: ValueReader): string[] {
  const names = new Names(before, after, reader);
  const inOrder = (["object", "collection", "frame"] as const).flatMap((kind) =>
    [...after.values()].filter((node) => node.kind === kind),
  );
  return inOrder.flatMap((now) => {
    const was = before.get(now.id);
    if (!was || was.isUnknown || now.isUnknown) return [];
    const isResized = was.size !== now.size && now.kind === "collection";
    const movesItems = isResized || isReordered(was, now);
    return movesItems && isList(was) && isList(now)
      ? changedItems(was, now, names)
      : changedIn(now, before).flatMap((key) => changedField(key, was, now, names));
  });
}

function changedField(key: string, was: Node, now: Node, names: Names): string[] {
  const [from, to] = [was.fields.get(key), now.fields.get(key)];
  // A variable that comes or goes has only entered or left its scope.
  if (now.kind === "frame" && !(from && to)) return [];
  return [`${names.ofField(now, key)} changed ${names.ofChange(from, to)}`];
}

function changedItems(was: Node, now: Node, names: Names): string[] {
  const list = names.ofPlace(now);
  // Only the first items of a long list were copied, so only its length is sure.
  if (was.fields.size < was.size || now.fields.size < now.size)
    return [`the length of ${list} changed from ${was.size} to ${now.size}`];
  const sentenceOn = (items: Held[], predicate: string): string[] => {
    if (items.length === 0) return [];
    const named = items.slice(0, MAX_ITEMS_NAMED).map((item) => names.ofValue(item));
    const more = items.length > named.length ? ` and ${items.length - named.length} more` : "";
    return [`${named.join(", ")}${more} ${items.length > 1 ? "were" : "was"} ${predicate} ${list}`];
  };
  const sentences = [
    ...sentenceOn(itemsOnlyIn(was, now), "removed from"),
    ...sentenceOn(itemsOnlyIn(now, was), "added to"),
  ];
  return sentences.length > 0 ? sentences : [`the order of ${list} changed`];
}

function itemsOnlyIn(one: Node, other: Node): Held[] {
  const keyOf = (item: Held): string => JSON.stringify(item);
  const left = countsOf([...other.fields.values()].map(keyOf));
  return [...one.fields.values()].filter((item) => {
    const count = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), count - 1);
    return count <= 0;
  });
}

/** As when a queue of players turns. A row with empty places is a board, whose cells are told apart. */
function isReordered(was: Node, now: Node): boolean {
  if (now.kind !== "collection" || now.fields.size < now.size) return false;
  const items = [...now.fields];
  return (
    items.every(([, item]) => "id" in item) &&
    items.some(([key, item]) => !isSame(item, was.fields.get(key))) &&
    itemsOnlyIn(now, was).length === 0
  );
}

function isList(node: Node): boolean {
  return [...node.fields.keys()].every((key, index) => bare(key) === String(index));
}

/** The field of its parent that leads to a node. */
function fieldTo({ id, parent }: Node): string {
  return [...(parent?.fields ?? [])].find(([, it]) => "id" in it && it.id === id)?.[0] ?? "?";
}

function bare(key: string): string {
  return key.replace(/^\[(.*)\]$/s, "$1");
}

/** What values and the places that hold them are called. */
class Names {
  constructor(
    private readonly before: Heap,
    private readonly after: Heap,
    private readonly reader: ValueReader,
  ) {}

  /** A list that is gone can no longer be asked for its items, and its class would tell nothing. */
  ofChange(from: Held | undefined, to: Held | undefined): string {
    const [old, fresh] = [this.ofValue(from), this.ofValue(to)];
    if (old === fresh) return `to another ${fresh}`;
    const gone = from && "id" in from && !this.after.has(from.id) && this.before.get(from.id);
    return gone && gone.kind === "collection" ? `to ${fresh}` : `from ${old} to ${fresh}`;
  }

  ofValue(held: Held | undefined): string {
    if (!held) return "nothing";
    if ("text" in held) return shortText(held.text);
    const node = this.after.get(held.id);
    return node ? this.labelOf(node) : (this.before.get(held.id)?.type ?? "an object");
  }

  /** Such as `RED's progress`, `Square 5's tokens` or `Board's squares[0][4].token`. */
  ofField(node: Node, key: string): string {
    if (node.kind === "frame") return key;
    if (node.kind === "collection") return `${this.ofPlace(node)}[${bare(key)}]`;
    if (!this.hasName(node) && !this.hasMoved(node)) return `${this.ofPlace(node)}.${key}`;
    const label = this.labelOf(node);
    return /\p{L}/u.test(label) ? `${label}'s ${key}` : `${node.type} ${label}'s ${key}`;
  }

  /** The field through which an object was first reached. */
  ofPlace(node: Node): string {
    const isFar = node.distance > LONGEST_WAY;
    return isFar ? `a ${node.type}` : this.ofField(node.parent as Node, fieldTo(node));
  }

  /** Its place held something else before, so the earlier values were not that place's. */
  private hasMoved(node: Node): boolean {
    const held = node.parent && this.before.get(node.parent.id)?.fields.get(fieldTo(node));
    return held !== undefined && !isSame({ id: node.id }, held);
  }

  /** A short label such as `A2` names a token. If squares share one such as `.`, theirs only draw them. */
  private hasName(node: Node): boolean {
    const [label, isInside] = [this.labelOf(node), node.parent?.contains?.(fieldTo(node))];
    const onlyListsFields = label.startsWith("{");
    if (onlyListsFields || (isInside && label === node.type)) return false;
    if (HAS_A_WORD.test(label) && label !== node.type) return true;
    // A member such as a position is a mere value, whose text changes with it.
    if (isInside && node.parent?.kind === "object") return false;
    const labels = new Set<string>();
    for (const other of this.after.values()) {
      if (other.type !== node.type) continue;
      if (labels.size === labels.add(this.labelOf(other)).size) return false;
    }
    return true;
  }

  private labelOf(node: Node): string {
    return shortText(this.reader.textOf(node.object));
  }
}
