import * as v from "valibot";
import { conform, listOf, objectOf } from "../../input/schema.js";
import { Store } from "./store.js";

/** Beyond either limit the oldest entries go. A site has about five million characters in all. */
const MAX_ENTRIES = 20;
const MAX_CHARACTERS = 400_000;
/** Many versions of one piece of work must not push all others out. */
const MAX_OF_A_KIND = 8;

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
  /** What the versions of one piece of work have in common, if it has versions. */
  kindOf?(work: Work): string;
}

/** Work that was replaced or removed, kept over a reload so that the reader can bring it back. */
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

  /** False if the browser's storage did not take the last change. */
  get isSaved(): boolean {
    return this.store.isSaved;
  }

  /** Keeps work that is about to go, in place of any copy and of what it makes `isObsolete`. */
  add(label: string, work: Work, isObsolete?: (older: Work) => boolean): Entry<Work> {
    const entry = { label, time: Date.now(), work };
    const stays = (older: Entry<Work>): boolean =>
      !isSame(older.work, work) && !isObsolete?.(older.work);
    this.store.update((entries) => withinLimits(this.thinned([entry, ...entries.filter(stays)])));
    return entry;
  }

  /** Restores an entry's work, and takes it off the list. */
  bringBack({ work }: Entry<Work>): void {
    // Off the list first, or what it displaces would push the oldest entry out for nothing.
    this.store.update((entries) => entries.filter((each) => !isSame(each.work, work)));
    this.options.restore(work);
  }

  private thinned(entries: readonly Entry<Work>[]): readonly Entry<Work>[] {
    const { kindOf } = this.options;
    if (!kindOf) return entries;
    const kinds = entries.map(({ work }) => kindOf(work));
    const newerOfItsKind = (index: number): number =>
      kinds.slice(0, index).filter((kind) => kind === kinds[index]).length;
    return entries.filter((_, index) => newerOfItsKind(index) < MAX_OF_A_KIND);
  }
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The newest entry stays, however large it is. */
function withinLimits<Work>(entries: readonly Entry<Work>[]): Entry<Work>[] {
  let characters = 0;
  return entries.slice(0, MAX_ENTRIES).filter((entry, index) => {
    characters += JSON.stringify(entry).length;
    return index === 0 || characters <= MAX_CHARACTERS;
  });
}
