// What a reader has done in the guided cases: which are solved, and their own fix for each.
import * as v from "valibot";
import { conform, listOf, objectOf } from "../../../input/schema.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { Store } from "../../../ui/storage/store.js";
import type { Case } from "../../cases/case.js";
import { wouldLose } from "../replaced-code.js";

/** One case. Its code is the patched file as the reader has edited it, or empty. */
interface Progress {
  readonly id: string;
  readonly isSolved: boolean;
  readonly code: string;
}

const CASES = listOf(objectOf({ id: v.string(), isSolved: v.boolean(), code: v.string() }));
const FIX = objectOf({ id: v.string(), code: v.string() });

const store = new Store<readonly Progress[]>({
  name: "debugger-cases",
  version: 1,
  description: "your work on the debugging cases",
  initial: [],
  read: (data) => conform(CASES, data),
});

/** The fixes that were replaced or given up. */
export const earlierFixes: SetAside<Omit<Progress, "isSolved">> = new SetAside({
  name: "debugger-cases",
  read: (data) => conform(FIX, data),
  restore: ({ id, code }) => saveFix({ id }, code),
});

/** An `effect` that reads it runs again when it changes. */
export function progressIn({ id }: Pick<Case, "id">, all = store.value): Progress {
  return all.find((each) => each.id === id) ?? { id, isSolved: false, code: "" };
}

/** A case stays solved, whatever is done to it later. */
export function markSolved(aCase: Case): void {
  change(aCase, (progress) => ({ ...progress, isSolved: true }));
}

/** Saves a fix. The stored one is set aside, unless this is a small edit of what was shown. */
export function saveFix(aCase: Pick<Case, "id">, code: string, shown = ""): void {
  change(aCase, (progress) => {
    const { id, code: stored } = progress;
    if (wouldLose(stored, shown, code)) earlierFixes.add("Your fix", { id, code: stored });
    return { ...progress, code };
  });
}

function change(aCase: Pick<Case, "id">, changed: (progress: Progress) => Progress): void {
  store.update((all) => {
    const progress = changed(progressIn(aCase, all));
    const index = all.findIndex(({ id }) => id === aCase.id);
    return index < 0 ? [...all, progress] : all.with(index, progress);
  });
}
