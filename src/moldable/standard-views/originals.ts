// When a copy replaces a root, as after an undo, each of its parts has to be matched with its original.
import { contentsOf } from "./references.js";
import { isObject } from "../reflect.js";
import type { ObjectSnapshot } from "./snapshot.js";

/** How many objects are searched for a reference from one part to another. */
const MAX_SEARCHED = 10_000;

type Snapshots = ReadonlyMap<object, ObjectSnapshot>;

/** Two objects that are found under the same key of a copy and of its original. */
interface Candidate {
  readonly original: object;
  readonly copy: object;
  /** In how many plain values, such as a name or a number, they differ. */
  readonly differences: number;
}

/**
 * The original of each part of a copied root. The most alike are matched first, so that a player
 * is matched through `players`, and not through a `current` that has moved on to the next.
 */
export function originalsIn(old: Snapshots, now: Snapshots): Map<object, object> {
  const [[oldRoot], [root]] = [old.keys(), now.keys()];
  const originals = new Map<object, object>();
  const matched = new Set<object>();
  if (!oldRoot || !root || oldRoot === root) return originals;

  /** The candidates, by their number of differences. */
  const queues: Candidate[][] = [];
  const match = (original: object, copy: object): void => {
    originals.set(copy, original);
    matched.add(original).add(copy);
    for (const candidate of candidatesIn(original, copy, old, now)) {
      (queues[candidate.differences] ??= []).push(candidate);
    }
  };
  const mostAlike = (): Candidate | undefined => queues.find((queue) => queue?.length)?.shift();

  match(oldRoot, root);
  for (let next = mostAlike(); next; next = mostAlike()) {
    const { original, copy, differences } = next;
    if (matched.has(original) || matched.has(copy)) continue;
    // A move leads to the moves before it, and is no copy of any of them.
    if (differences === 0 || !areLinked(original, copy, matched)) match(original, copy);
  }
  return originals;
}

function candidatesIn(holder: object, copied: object, old: Snapshots, now: Snapshots): Candidate[] {
  return [...(now.get(copied)?.contents ?? [])].flatMap(([key, copy]) => {
    const original = old.get(holder)?.contents.get(key);
    if (!isObject(original) || !isObject(copy) || now.has(original) || old.has(copy)) return [];
    return { original, copy, differences: differencesOf(old.get(original), now.get(copy)) };
  });
}

function differencesOf(was?: ObjectSnapshot, is?: ObjectSnapshot): number {
  return [...(is?.contents ?? [])].filter(
    ([key, value]) => !isObject(value) && !Object.is(value, was?.contents.get(key)),
  ).length;
}

/** Whether references lead from either object to the other, without passing through some. */
function areLinked(one: object, other: object, barred: ReadonlySet<object>): boolean {
  // The two searches take turns, as the one that fails may walk through a whole history.
  const [fromOne, fromOther] = [reachedFrom(one, barred), reachedFrom(other, barred)];
  for (let count = 0; count < MAX_SEARCHED; count++) {
    const [first, second] = [fromOne.next(), fromOther.next()];
    if (first.value === other || second.value === one) return true;
    if (first.done && second.done) break;
  }
  return false;
}

/** The objects that references lead to, the nearest first. */
function* reachedFrom(start: object, barred: ReadonlySet<object>): Generator<object, undefined> {
  const reached = new Set([start]);
  for (const object of reached) {
    yield object;
    for (const part of contentsOf(object).values()) {
      if (isObject(part) && !barred.has(part)) reached.add(part);
    }
  }
}
