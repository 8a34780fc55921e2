// How a value is stored: as one row, or as a row for each item of a list. A change then writes only
// the items that it touches, and the changes of two tabs to one list both hold.

/** What all our keys begin with. */
export const KEY_PREFIX = "boardglass:";

/** A value as JSON text, or one item of a list. Of two versions of a row, the later one counts. */
export interface Row {
  readonly key: string;
  /** Items are in the order of their positions. The row of the value itself has none. */
  readonly position?: number;
  /** A deleted row has none. It stays for a while, so that no older version can come back. */
  readonly text?: string;
  readonly time: number;
  /** The time of the version that its writer had seen. */
  readonly follows?: number;
}

/** The texts of a value's rows: its own, which is `[]` for a list, and then those of its items. */
export type Parts = readonly string[];

/** Keys, each with the JSON text of its value. */
export type Texts = Readonly<Record<string, string>>;

/** Items closer than this would soon leave no number between them. */
const MIN_GAP = 1e-6;

const itemTexts = new WeakMap<object, string>();

/** What the versions of one row have in common. */
export function idOf({ key, position }: Row): string {
  return `${key} ${position ?? ""}`;
}

/** An item as JSON. Items never change, so a large one is converted only once. */
export function textOfItem(item: unknown): string {
  if (typeof item !== "object" || item === null) return JSON.stringify(item);
  if (!itemTexts.has(item)) itemTexts.set(item, JSON.stringify(item));
  return itemTexts.get(item) as string;
}

/** The parts of some plain data. */
export function partsOf(data: unknown): Parts {
  if (data === undefined) return [];
  return Array.isArray(data) ? ["[]", ...data.map(textOfItem)] : [JSON.stringify(data)];
}

/** The parts of a value's text. Damaged text is kept as it is. */
export function partsOfText(text: string): Parts {
  try {
    return partsOf(JSON.parse(text));
  } catch {
    return [text];
  }
}

/** The text of the whole value, if there is one. */
export function textOf([own, ...items]: Parts): string | undefined {
  return own === "[]" ? `[${items.join()}]` : own;
}

/** Whether two values have the same text. */
export function areSame(one: Parts, other: Parts): boolean {
  return one.length === other.length && one.every((text, index) => text === other[index]);
}

/** The parts that the rows of one key hold. */
export function partsIn(rows: readonly Row[]): Parts {
  const items = itemsIn(rows).map(({ text }) => text);
  const own = items.length > 0 ? "[]" : rows.find(({ position }) => position === undefined)?.text;
  return own === undefined ? [] : [own, ...items];
}

/**
 * The rows to write so that a key, which has some `rows` now, holds other parts.
 * @param jitter From 0 to 1. It keeps apart the items that two tabs put into the same gap.
 */
export function changedRows(
  key: string,
  rows: readonly Row[],
  [own, ...texts]: Parts,
  { time, jitter }: { readonly time: number; readonly jitter: number },
): Row[] {
  const before = rows.find(({ position }) => position === undefined);
  const changed: Row[] = [];
  if (before?.text !== own) changed.push({ key, text: own, time, follows: before?.time });

  const items = itemsIn(rows);
  const gone = new Set(items);
  let [next, waiting]: [number, string[]] = [0, []];
  let low: number | undefined;
  const placeWaiting = (high?: number): void => {
    const from = low ?? (high ?? 0) - waiting.length - 1;
    const gap = high === undefined ? 1 : (high - from) / (waiting.length + 1);
    for (const [index, text] of waiting.entries()) {
      changed.push({ key, position: from + gap * (index + 0.75 + jitter / 2), text, time });
    }
    [low, waiting] = [high, []];
  };
  for (const text of texts) {
    let index = next;
    while (index < items.length && items[index]?.text !== text) index++;
    const item = items[index];
    if (item && item.position - (low ?? -Infinity) >= waiting.length * MIN_GAP) {
      placeWaiting(item.position);
      gone.delete(item);
      next = index + 1;
    } else {
      waiting.push(text);
    }
  }
  placeWaiting();
  return [...[...gone].map(({ position }) => ({ key, position, time })), ...changed];
}

type Item = Row & { readonly position: number; readonly text: string };

function itemsIn(rows: readonly Row[]): Item[] {
  return rows
    .filter((row): row is Item => row.position !== undefined && row.text !== undefined)
    .sort((one, other) => one.position - other.position);
}
