// The writes to a variable, a member or an item, and to all that it owns.
import type { Write } from "../../overview/history.js";
import type { MemoryWrite, ProgramState } from "../state.js";
import { contentOf } from "./library/contents.js";
import type { ValueMaker } from "./maker.js";
import { textOf } from "./notation.js";
import { NoValue, type Place } from "./operand.js";
import { Absent, CppObject, type Value } from "./value.js";

/** Of a larger value, the rest is not followed. */
const MAX_PARTS = 20_000;

/** A place, with the steps between which it is meant. */
export interface Subject {
  readonly name: string;
  readonly place: Place;
  readonly since: number;
  readonly until: number;
}

type Range = readonly [from: number, to: number];

/** A value as it was at one step. */
interface Snapshot {
  readonly place: Place;
  /** Equal for equal values that have no parts. */
  readonly key: string;
  /** By the way to each, such as `[3]` or `.row`. */
  readonly parts?: ReadonlyMap<string, Snapshot>;
}

/** Latest first. It seeks. `show` gives a value's text at the present step. */
export function* writesTo(
  maker: ValueMaker,
  { name, place, since, until }: Subject,
  show: (value: Value) => string,
): Iterable<Write> {
  const { state } = maker.memory;
  const takenAt = (step: number): { snapshot: Snapshot; ranges: Range[] } => {
    state.seek(step);
    const ranges: Range[] = [];
    return { snapshot: snapshotOf(maker, place, ranges), ranges };
  };
  const textAt = (step: number, snapshot: Snapshot): string => {
    state.seek(step);
    return show(maker.valueOf(snapshot.place));
  };
  const search = new WriteSearch(state, place, until);
  let { ranges } = takenAt(until);
  for (let write, step = until; (write = search.latest(ranges, step)); step = write.shownFrom - 1) {
    const { shownFrom } = write;
    if (shownFrom < since) return;
    const after = takenAt(shownFrom).snapshot;
    const earlier = shownFrom > since ? takenAt(shownFrom - 1) : undefined;
    const { access, was, now, isChanged } = compare(earlier?.snapshot, after);
    if ((isChanged || !after.parts) && !isAbsent(now)) {
      const value = textAt(shownFrom, now);
      const change = (): string =>
        was && !isAbsent(was)
          ? `changes from ${textAt(shownFrom - 1, was)} to ${value}`
          : `is set to ${value}`;
      const note = isChanged ? `Here ${name + access} ${change()}.` : undefined;
      yield { step: write.step, shownFrom, name: name + access, value, note };
    }
    if (!earlier) return;
    ranges = earlier.ranges;
  }
}

/** Goes back through the writes to a place, and to what it owns at each step. */
class WriteSearch {
  private readonly own: Range;
  private readonly ownWrites: Iterator<MemoryWrite, undefined>;
  private next: MemoryWrite | undefined;

  constructor(
    private readonly state: ProgramState,
    place: Place,
    until: number,
  ) {
    const [start, end] = (this.own = rangeOf(place));
    this.ownWrites = state.writesTo(start, end - start, until)[Symbol.iterator]();
    this.next = this.ownWrites.next().value;
  }

  /** What it owns may be a thousand nodes, so one search covers them all. */
  latest(ranges: readonly Range[], step: number): MemoryWrite | undefined {
    while (this.next && this.next.shownFrom > step) this.next = this.ownWrites.next().value;
    const owned = ranges.filter(([from]) => from < this.own[0] || from >= this.own[1]);
    const low = owned.reduce((least, [from]) => Math.min(least, from), Infinity);
    const high = owned.reduce((most, [, to]) => Math.max(most, to), 0);
    const [latest] = low < high ? this.state.writesTo(low, high - low, step) : [];
    return latest && latest.shownFrom > (this.next?.shownFrom ?? -1) ? latest : this.next;
  }
}

function rangeOf({ type, address, bitField }: Place): Range {
  return [address, address + (bitField ? Math.ceil((bitField[0] + bitField[1]) / 8) : type.size)];
}

/** It follows what a value owns, and no pointer. */
function snapshotOf(maker: ValueMaker, place: Place, ranges: Range[]): Snapshot {
  const { memory } = maker;
  ranges.push(rangeOf(place));
  try {
    memory.blockOf(place.address, 0);
    const content =
      place.type.class || place.type.kind === "array" ? contentOf(memory, place) : undefined;
    if (content?.kind === "string")
      ranges.push([content.address, content.address + content.length]);
    const parts = new Map<string, Snapshot>();
    const add = (access: string, part: Place): unknown =>
      parts.set(access, snapshotOf(maker, part, ranges));
    if (content?.kind === "fields")
      for (const [name, part] of content.fields) add(`.${name}`, part);
    else if (content?.kind === "optional" && content.value) add("", content.value);
    else if (content && "items" in content)
      for (let index = 0; index < content.items.length && ranges.length < MAX_PARTS; index++) {
        const item = content.items.at(index);
        const [key, value] =
          content.kind === "map"
            ? [memory.member(item, "first"), memory.member(item, "second")]
            : [];
        add(key ? `[${keyOf(maker, key)}]` : `[${index}]`, value ?? item);
      }
    else return { place, key: keyOf(maker, place) };
    return { place, key: "", parts };
  } catch (error) {
    if (error instanceof NoValue) return { place, key: ABSENT };
    throw error;
  }
}

const ABSENT = "\0";

function keyOf(maker: ValueMaker, place: Place): string {
  const value = maker.valueOf(place);
  if (value instanceof Absent) return value.text.includes("never set") ? ABSENT : value.text;
  if (typeof value === "string") return JSON.stringify(value);
  const isPlain = !(value instanceof CppObject) || place.type.template === "pair";
  return isPlain ? textOf(value) : `${value.className} at ${value.place.address}`;
}

function isAbsent({ key, parts }: Snapshot): boolean {
  return key === ABSENT || (!!parts?.size && [...parts.values()].every(isAbsent));
}

function isSame(one: Snapshot | undefined, other: Snapshot): boolean {
  if (one?.key !== other.key || one.parts?.size !== other.parts?.size) return false;
  return [...(other.parts ?? [])].every(([access, part]) => isSame(one.parts?.get(access), part));
}

/** The smallest part that holds all that differs. */
function compare(
  was: Snapshot | undefined,
  now: Snapshot,
): { access: string; was?: Snapshot; now: Snapshot; isChanged: boolean } {
  const changed = [...(now.parts ?? [])].filter(
    ([access, part]) => !isSame(was?.parts?.get(access), part),
  );
  const [[access, part] = []] = changed;
  const earlier = was?.parts?.get(access ?? "");
  if (!part || !earlier || changed.length > 1 || was?.parts?.size !== now.parts?.size)
    return { access: "", was, now, isChanged: !isSame(was, now) };
  const inner = compare(earlier, part);
  return { ...inner, access: access + inner.access };
}
