import { effect, untracked } from "@preact/signals-core";
import * as v from "valibot";
import { conform, listOf, objectOf } from "../../../input/schema.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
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
  kindOf: ({ place }) => place,
});

/** Code that was typed into a drawer. It outlives the drawer and a reload, and is never run unasked. */
export class Draft {
  /** `place` tells the drawers apart. Those of one place share their draft, in every tab. */
  constructor(private readonly place: string) {}

  get code(): string | undefined {
    return drafts.value.find(({ place }) => place === this.place)?.code;
  }

  /** Keeps what the editor holds now. Without code, the draft has served its purpose. */
  save(code: string | undefined): void {
    const { place } = this;
    if (code === this.code) return;
    drafts.update((all) =>
      all.filter((each) => each.place !== place).concat(code === undefined ? [] : { place, code }),
    );
  }

  /** Like `save`, for code that the reader did not type over this draft. The draft is set aside. */
  replace(next: string | undefined): void {
    const { place, code } = this;
    if (code?.trim() && code !== next) {
      discarded.add(code.replace(/\s+/g, " ").slice(0, LABEL_LENGTH), { place, code });
    }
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
    const entries = discarded.entries.filter(({ work }) => work.place === this.place);
    return setAsideTemplate("Discarded drafts", discarded, entries);
  }
}

/** The draft of one tool, for one class. Two games may each have a `Token`, but not on one page. */
export function draftOf(...names: string[]): Draft {
  return new Draft([location.pathname, ...names].join(" / "));
}
