import { isIndexed, isObject } from "../../../moldable/reflect.js";
import { isCollection } from "../../../moldable/standard-views/references.js";
import { plainLabelOf } from "./plain-label.js";
import { partsOf } from "./reachable.js";

/** Enough for a board of lists of lists, and an end to a list that holds itself. */
const LEVELS = 3;

/** What a location holds before it is set. */
export const NOT_THERE = Symbol("not there");

/** Where a value differs from what it was: in itself, or in one item, such as `[1][0]`. */
export interface Difference {
  readonly path: string;
  readonly was: ValueSnapshot;
  readonly value: unknown;
}

/** A value as it was, with the items of its lists, maps and sets. */
export class ValueSnapshot {
  private readonly label: string;
  private readonly items: readonly unknown[] | undefined;
  /** The items that have items themselves, as they were. */
  private readonly nested: readonly (ValueSnapshot | undefined)[];

  /** @param isMadeAnew Whether a getter makes it at each reading, so that only its content counts. */
  constructor(
    readonly value: unknown,
    private readonly isMadeAnew = false,
    levels = LEVELS,
  ) {
    const items = levels > 0 && this.hasItems(value) ? itemsOf(value) : undefined;
    this.label = plainLabelOf(value);
    this.items = items && Array.from(items);
    this.nested = (this.items ?? []).map((item) =>
      this.hasItems(item) ? new ValueSnapshot(item, isMadeAnew, levels - 1) : undefined,
    );
  }

  differenceFrom(value: unknown): Difference | undefined {
    const isSame = Object.is(value, this.value);
    if (isSame && !(this.items && isCollection(value))) return undefined;
    const whole = { path: "", was: this, value };
    const isAlike = isSame || (this.isMadeAnew && plainLabelOf(value) === this.label);
    if (!isAlike) return whole;
    const [before, now] = [
      this.items ?? [],
      this.items && this.hasItems(value) ? itemsOf(value) : [],
    ];
    if (now.length !== before.length) return whole;
    let found: Difference | undefined;
    for (let index = 0; index < now.length; index++) {
      if (!this.nested[index] && Object.is(now[index], before[index])) continue;
      const inner = (this.nested[index] ?? new ValueSnapshot(before[index])).differenceFrom(
        now[index],
      );
      if (!inner) continue;
      const access = accessOf(value, now, index);
      if (found || !access) return whole;
      found = { ...inner, path: access + inner.path };
    }
    return found;
  }

  /** How this has become another value, to follow the name of what held it. */
  changeTo(value: unknown): string {
    const now = value === NOT_THERE ? "nothing" : plainLabelOf(value);
    if (this.value === NOT_THERE) return `is first set, to ${now}`;
    if (this.label !== now) return `changes from ${this.label} to ${now}`;
    return value === this.value ? "changes in its items" : `changes to another ${now}`;
  }

  private hasItems(value: unknown): value is object {
    return isObject(value) && (this.isMadeAnew || isCollection(value));
  }
}

/** A map gives its keys and values in turn. */
function itemsOf(value: object): ArrayLike<unknown> {
  return isIndexed(value) ? value : partsOf(value);
}

/** The code that reads an item. There is none for a key of a map, or a member of a set. */
function accessOf(holder: unknown, items: ArrayLike<unknown>, index: number): string | undefined {
  if (isIndexed(holder)) return `[${index}]`;
  const isValue = holder instanceof Map && index % 2 === 1;
  return isValue ? `.get(${plainLabelOf(items[index - 1])})` : undefined;
}
