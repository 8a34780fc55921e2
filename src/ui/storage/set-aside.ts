import * as v from "valibot";
import { conform, listOf, objectOf } from "../../input/schema.js";
import { textOfItem } from "./rows.js";
import { Store } from "./store.js";

const ENTRIES = listOf(objectOf({ label: v.string(), time: v.number(), work: v.unknown() }));

/** A piece of work that was replaced or removed. */
export interface Entry<Work> {
  /** What the reader knows it by, such as "Seed 7, 35 moves". */
  readonly label: string;
  /** When it was set aside, as `Date.now()` tells it. */
  readonly time: number;
  readonly work: Work;
}

/** One kind of work that can be set aside. It must be plain data, as JSON holds it. */
export interface SetAsideOptions<Work> {
  /** The key is `boardglass:set-aside:NAME:v1`. */
  readonly name: string;
  /** The work in some parsed JSON. Throws if that is damaged. */
  read(data: unknown): Work;
  /** Puts work back in its place. Whatever that displaces must be set aside in turn. */
  restore(work: Work): void;
}

/** Work that was replaced or removed, kept until the reader brings it back or deletes it. */
export class SetAside<Work> {
  private readonly store: Store<readonly Entry<Work>[]>;

  constructor(private readonly options: SetAsideOptions<Work>) {
    this.store = new Store<readonly Entry<Work>[]>({
      name: `set-aside:${options.name}`,
      version: 1,
      description: "the work that you set aside",
      initial: [],
      read: (data) => conform(ENTRIES, data).map((it) => ({ ...it, work: options.read(it.work) })),
    });
  }

  /** The newest comes first. An `effect` that reads them runs again when they change. */
  get entries(): readonly Entry<Work>[] {
    return this.store.value;
  }

  /** Keeps work that is about to go, in place of any copy and of what it makes `isObsolete`. */
  add(label: string, work: Work, isObsolete?: (older: Work) => boolean): Entry<Work> {
    const entry = { label, time: Date.now(), work };
    const stays = (older: Entry<Work>): boolean =>
      !isSame(older.work, work) && !isObsolete?.(older.work);
    this.store.update((entries) => [entry, ...entries.filter(stays)]);
    return entry;
  }

  /** Restores an entry's work, and takes it off the list. */
  bringBack(entry: Entry<Work>): void {
    this.delete([entry]);
    this.options.restore(entry.work);
  }

  /** Drops entries for good, which only the reader may ask for. Returns what undoes that. */
  delete(unwanted: readonly Entry<Work>[]): () => void {
    const texts = new Set(unwanted.map(({ work }) => textOfItem(work)));
    const others = (entries: readonly Entry<Work>[]): Entry<Work>[] =>
      entries.filter(({ work }) => !texts.has(textOfItem(work)));
    this.store.update(others);
    return () =>
      this.store.update((entries) =>
        [...unwanted, ...others(entries)].sort((one, other) => other.time - one.time),
      );
  }
}

function isSame(one: unknown, other: unknown): boolean {
  return textOfItem(one) === textOfItem(other);
}
