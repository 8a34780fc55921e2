// The writes to some cells of a Java run, and to the collections in them.
import { attempt } from "../../moldable/reflect.js";
import type { Write } from "../overview/history.js";
import { SPLICE, type History, type Holder } from "../recording/changes/history.js";
import { areEqual, JavaObject, Primitive, valueIn, type Cell, type Value } from "./values.js";

/** Enough for a board of lists of lists, and an end to a list that holds itself. */
const LEVELS = 3;

const DOUBT = " Code without steps also writes it, so this line may not be the cause.";

/** Something that holds a value over time. */
export interface Place {
  readonly name: string;
  /** Its cell. Without one it is a collection that some expression has given. */
  readonly holder?: Holder<Cell>;
  readonly index?: number;
  readonly value?: Value;
  /** If the cell is a map's value, its key. Entries change their cells as others come and go. */
  readonly key?: Value;
  /** The step from which on it has been set. Calls share their cells, so a variable needs this. */
  readonly since?: number;
}

/** A value as it was, with the items of its collections. */
interface Snapshot {
  readonly value: Value | undefined;
  readonly items?: readonly Snapshot[];
}

/** The writes that can be seen at a step to some places of the present one, latest first. It seeks. */
export function* writesTo(
  history: History<Cell>,
  found: readonly Place[],
  until: number,
  textOf: (value: Value) => string,
): Iterable<Write> {
  const places = found.map((place) => ({ ...place, key: keyOf(place) }));
  const snapshotsAt = (step: number): Snapshot[] => {
    if (step >= 0) history.seek(step);
    return places.map((place) => snapshotOf(step < (place.since ?? 0) ? undefined : read(place)));
  };
  const textAt = (step: number, { value }: Snapshot): string => {
    history.seek(step);
    return attempt(() => textOf(value ?? null), "?");
  };
  let held = snapshotsAt(until).map(collectionsIn);
  const concerns = (place: number, holder: Holder<Cell>, cell: number): boolean =>
    held[place]?.has(holder) ||
    (holder === places[place]?.holder &&
      (cell === places[place].index || cell === SPLICE || places[place].key !== undefined));

  let written: number[] = [];
  const isWanted = (holder: Holder<Cell>, cell: number): boolean => {
    if (!places.some((_, place) => concerns(place, holder, cell))) return false;
    written = [...places.keys()].filter((place) => concerns(place, holder, cell));
    return true;
  };
  const reportedAt: number[] = [];
  const since = Math.min(...places.map((place) => place.since ?? 0));
  for (const { holder, cause, seenAt } of history.changesBefore(until, isWanted)) {
    if (seenAt < since) return;
    const news = written.filter((place) => reportedAt[place] !== seenAt);
    if (news.length === 0) continue;
    const [after, before] = [snapshotsAt(seenAt), snapshotsAt(seenAt - 1)];
    held = held.map((earlier, place) =>
      news.includes(place) ? collectionsIn(before[place] as Snapshot) : earlier,
    );
    for (const index of news) {
      reportedAt[index] = seenAt;
      const place = places[index] as Place;
      const { access, was, now, isChanged } = compare(before[index], after[index], (key) =>
        textAt(seenAt, key),
      );
      // A list or a map that only gains another item has not written this one.
      const isWritten = isChanged || (holder === place.holder && !shiftsItems(holder));
      if (now.value === undefined || !isWritten) continue;
      const [name, value] = [place.name + access, textAt(seenAt, now)];
      const isVariable = place.since !== undefined && holder === place.holder;
      const change = (): string => {
        if (isVariable) return `is set to ${value}`;
        if (was.value === undefined) return `is first seen, as ${value}`;
        return `changes from ${textAt(seenAt - 1, was)} to ${value}`;
      };
      const doubt = holder instanceof JavaObject && holder.gaps ? DOUBT : "";
      const note = isChanged || isVariable ? `Here ${name} ${change()}.${doubt}` : undefined;
      const isDefault =
        was.value === undefined && !isVariable && !shiftsItems(holder) && isZero(now.value);
      yield { step: cause, shownFrom: seenAt, name, value, note, isDefault };
    }
  }
}

/** The first step at which a call's variable has been set. */
export function firstSetting(
  history: History<Cell>,
  { holder, index }: Pick<Place, "holder" | "index">,
  callBegins: number,
): number {
  let first = history.step;
  const isVariable = (changed: Holder<Cell>, cell: number): boolean =>
    changed === holder && cell === index;
  for (const { seenAt } of history.changesBefore(history.step, isVariable)) {
    if (seenAt < callBegins) break;
    first = seenAt;
  }
  return first;
}

/** Whether a value has items, whose changes count as its own. */
export function hasItems(value: Value | undefined): value is JavaObject {
  return value instanceof JavaObject && (!!value.collection || value.shape.kind === "chars");
}

function shiftsItems(holder: Holder<Cell>): boolean {
  return holder instanceof JavaObject && !!holder.collection && holder.shape.kind !== "array";
}

function keyOf({ holder, index = 0 }: Place): Value | undefined {
  const isEntry =
    holder instanceof JavaObject &&
    holder.collection === "map" &&
    index > holder.shape.fields.length;
  return isEntry ? valueIn(holder.cells[index - 1]) : undefined;
}

function read({ holder, index = 0, value, key }: Place): Value | undefined {
  if (!holder) return value;
  if (key !== undefined) {
    const items = holder.cells.slice((holder as JavaObject).shape.fields.length).map(valueIn);
    return items.find((_, i) => i % 2 === 1 && areEqual(items[i - 1], key));
  }
  return holder.cells[index] === undefined ? undefined : valueIn(holder.cells[index]);
}

function snapshotOf(value: Value | undefined, levels = LEVELS): Snapshot {
  if (levels === 0 || !hasItems(value)) return { value };
  const items = value.cells.slice(value.shape.fields.length).map(valueIn);
  return { value, items: items.map((item) => snapshotOf(item, levels - 1)) };
}

function collectionsIn(snapshot: Snapshot): Set<Holder<Cell>> {
  const found = new Set<Holder<Cell>>();
  const add = ({ value, items }: Snapshot): void => {
    if (items) found.add(value as JavaObject);
    items?.forEach(add);
  };
  add(snapshot);
  return found;
}

/** The smallest part that holds all that differs, and the code that reads it, such as `[1][3]`. */
interface Difference {
  readonly access: string;
  readonly was: Snapshot;
  readonly now: Snapshot;
  readonly isChanged: boolean;
}

function compare(
  was: Snapshot = { value: undefined },
  now: Snapshot = { value: undefined },
  textOf: (key: Snapshot) => string,
): Difference {
  const whole = { access: "", was, now, isChanged: true };
  const [before = [], after = []] = [was.items, now.items];
  if (!areEqual(was.value, now.value) || before.length !== after.length) return whole;
  const changed = after.flatMap((item, index) => {
    if (!item.items && areEqual(item.value, before[index]?.value)) return [];
    const inner = compare(before[index], item, textOf);
    return inner.isChanged ? { index, inner } : [];
  });
  const [only, another] = changed;
  if (!only) return { ...whole, isChanged: false };
  const { kind } = (now.value as JavaObject).shape;
  const { index, inner } = only;
  const isMapValue = kind === "map" && index % 2 === 1;
  if (another || !(isMapValue || kind === "array" || kind === "list")) return whole;
  const key = isMapValue ? textOf(after[index - 1] as Snapshot) : index;
  return { ...inner, access: (kind === "array" ? `[${key}]` : `.get(${key})`) + inner.access };
}

function isZero(value: Value): boolean {
  return typeof value !== "string" && !(value instanceof Primitive ? value.value : value);
}
