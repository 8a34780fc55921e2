import { originalsIn } from "./originals.js";
import { isCollection } from "./references.js";
import { isObject } from "../reflect.js";
import { snapshotFrom, type ObjectSnapshot } from "./snapshot.js";
import { fields, views, type View } from "../view.js";

/** One field of one object, before and after something happened. */
export class Change {
  constructor(
    readonly holder: object,
    readonly field: string,
    readonly before: unknown,
    readonly after: unknown,
  ) {}

  toString(): string {
    return `Change of ${this.field}`;
  }

  [views](): View[] {
    const { holder, field, before, after } = this;
    return [
      fields("Change", () => ({ Object: holder, Field: field, Before: before, After: after })),
    ];
  }
}

const logs = new WeakMap<object, ChangeLog>();

/** What last changed in an object and in the objects around it. */
export function changesAround(value: unknown): readonly Change[] {
  return (isObject(value) && logs.get(value)?.latest) || [];
}

/** Whether the last change altered a field. */
export function hasChanged(holder: object, field: string): boolean {
  return changesAround(holder).some((each) => each.holder === holder && each.field === field);
}

/** Watches the objects around a root, by comparing each look at them with the one before. */
export class ChangeLog {
  /** What differed at the last look at which anything did. */
  latest: readonly Change[] = [];
  private snapshots = new Map<object, ObjectSnapshot>();

  look(root: unknown): void {
    const snapshots = snapshotFrom(root);
    const changes = new Comparison(this.snapshots, snapshots).changes();
    if (changes.length > 0) this.latest = changes;
    this.snapshots = snapshots;
    for (const object of snapshots.keys()) logs.set(object, this);
  }
}

/** Two snapshots side by side. */
class Comparison {
  private readonly originals: ReadonlyMap<unknown, object>;

  constructor(
    private readonly old: ReadonlyMap<object, ObjectSnapshot>,
    private readonly now: ReadonlyMap<object, ObjectSnapshot>,
  ) {
    this.originals = originalsIn(old, now);
  }

  changes(): Change[] {
    const [root] = this.now.keys();
    // A collection's changes are told as changes of the field that holds it.
    return [...this.now]
      .filter(([object]) => !isCollection(object) || object === root)
      .flatMap(([object, snapshot]) => this.changesOf(object, snapshot));
  }

  private changesOf(object: object, { contents }: ObjectSnapshot): Change[] {
    const earlier = this.old.get(this.formerSelf(object) as object)?.contents;
    if (!earlier) return [];
    return [...new Set([...contents.keys(), ...earlier.keys()])]
      .filter((key) => this.differs(earlier.get(key), contents.get(key)))
      .map((key) => new Change(object, key, this.asItWas(earlier.get(key)), contents.get(key)));
  }

  /** When a copy replaced the root, as after an undo, an object stands for the one it displaced. */
  private formerSelf(value: unknown): unknown {
    return this.originals.get(value) ?? value;
  }

  private differs(before: unknown, after: unknown, depth = 0): boolean {
    const [was, is] = [this.old.get(before as object), this.now.get(after as object)];
    if (was?.size === undefined || is?.size === undefined || depth > 2) {
      return !Object.is(before, this.formerSelf(after));
    }
    return (
      was.size !== is.size ||
      [...is.contents].some(([key, item]) => this.differs(was.contents.get(key), item, depth + 1))
    );
  }

  /** A collection may have changed in place, so its old items come from the snapshot. */
  private asItWas(value: unknown): unknown {
    const snapshot = this.old.get(value as object);
    if (snapshot?.size === undefined) return value;
    return snapshot.size > snapshot.contents.size
      ? `${snapshot.size} items`
      : [...snapshot.contents.values()];
  }
}
