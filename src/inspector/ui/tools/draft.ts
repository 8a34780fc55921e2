import { effect, untracked } from "@preact/signals-core";
import * as v from "valibot";
import { conform, listOf, objectOf } from "../../../input/schema.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { pathOfPage } from "../../../ui/storage/page-storage.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { Store } from "../../../ui/storage/store.js";

const DRAFT = objectOf({ place: v.string(), code: v.string() });
type StoredDraft = v.InferOutput<typeof DRAFT>;

const LABEL_LENGTH = 60;

const drafts = new Store<readonly StoredDraft[]>({
  name: "drafts",
  version: 1,
  description: "the code that you typed",
  initial: [],
  read: (data) => conform(listOf(DRAFT), data),
});

const discarded = new SetAside<StoredDraft>({
  name: "drafts",
  read: (data) => conform(DRAFT, data),
  restore: ({ place, code }) => new Draft(place).replace(code),
});

function discard(draft: StoredDraft): void {
  discarded.add(draft.code.replace(/\s+/g, " ").slice(0, LABEL_LENGTH), draft);
}

/** Code that was typed into a drawer. It outlives the drawer and a reload, and is never run unasked. */
export class Draft {
  /**
   * @param place Tells the drawers apart. Those of one place share their draft, in every tab.
   * @param sharedPlace Where a stored draft lies that names no game. It is shown until it is edited.
   */
  constructor(
    private readonly place: string,
    private readonly sharedPlace = place,
  ) {}

  get code(): string | undefined {
    return this.storedIn(drafts.value)?.code;
  }

  /** Keeps what the editor holds now. Without code, the draft has served its purpose. */
  save(code: string | undefined): void {
    const { place } = this;
    if (code === this.code) return;
    drafts.update((all) => {
      const others = all.filter((each) => each !== this.storedIn(all));
      // Two tabs that typed at the same moment have each left a draft.
      others.filter((each) => each.place === place).forEach(discard);
      return others
        .filter((each) => each.place !== place)
        .concat(code === undefined ? [] : { place, code });
    });
  }

  /** Like `save`, for code that the reader did not type over this draft. The draft is set aside. */
  replace(next: string | undefined): void {
    const { place, code } = this;
    if (code?.trim() && code !== next) discard({ place, code });
    this.save(next);
  }

  /** Calls back when the draft is changed from elsewhere too, for as long as its drawer is open. */
  follow(drawer: Element, changed: (code: string) => void): void {
    let known = this.code;
    const stop = effect(() => {
      const { code } = this;
      if (code === known) return;
      known = code;
      if (!drawer.isConnected) stop();
      else if (code !== undefined) untracked(() => changed(code));
    });
  }

  /** The drafts of this place that were set aside. */
  discardedTemplate(): unknown {
    const entries = discarded.entries.filter(({ work }) =>
      [this.place, this.sharedPlace].includes(work.place),
    );
    return setAsideTemplate("Discarded drafts", discarded, entries);
  }

  private storedIn(all: readonly StoredDraft[]): StoredDraft | undefined {
    const at = (wanted: string): StoredDraft | undefined =>
      all.find(({ place }) => place === wanted);
    return at(this.place) ?? at(this.sharedPlace);
  }
}

/**
 * The draft of one tool, for one class. On a page with several games, each of which has a `Game`,
 * an element around the drawer names its game in `data-drafts`.
 */
export function draftOf(drawer: Element, ...names: string[]): Draft {
  const place = [pathOfPage(), ...names].join(" / ");
  const game = drawer.closest<HTMLElement>("[data-drafts]")?.dataset.drafts;
  return game ? new Draft(`${place} / ${game}`, place) : new Draft(place);
}
