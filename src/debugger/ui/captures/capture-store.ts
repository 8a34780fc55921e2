import * as v from "valibot";
import { conform, listOf, objectOf, wholeNumber } from "../../../input/schema.js";
import { clip } from "../../../moldable/label.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { Store } from "../../../ui/storage/store.js";
import type { Capture, Part } from "../../capture/report.js";

/** A capture with what tells it from the others, in every tab. */
export interface KeptCapture extends Capture {
  readonly id: string;
}

const PART = v.optional(v.string());
const FIELDS = {
  ...{ problem: v.string(), caption: v.string(), svg: v.string() },
  ...{ symptom: PART, guess: PART, cause: PART, fix: PART },
};
const CAPTURES = listOf(objectOf({ ...FIELDS, id: v.optional(v.string()) }));
const REMOVED = objectOf({
  capture: objectOf({ ...FIELDS, id: v.string() }),
  index: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

/** The reader's captures, oldest first. */
export const captureStore = new Store<readonly KeptCapture[]>({
  name: "captures",
  version: 1,
  description: "your captures",
  initial: [],
  // One without an id is known by its place, and the next save makes that its id.
  read: (data) => conform(CAPTURES, data).map((it, index) => ({ ...it, id: it.id ?? `${index}` })),
});

/** The captures that were removed, each with the place that it had. */
export const removedCaptures = new SetAside({
  name: "captures",
  read: (data) => conform(REMOVED, data),
  restore: ({ capture, index }) =>
    captureStore.update((all) =>
      all.filter(({ id }) => id !== capture.id).toSpliced(index, 0, capture),
    ),
});

/** Keeps a new capture, after the others. */
export function addCapture(capture: Capture): void {
  const id = Math.random().toString(36).slice(2);
  captureStore.update((all) => [...all, { ...capture, id }]);
}

/** Changes a part of a capture, and leaves the rest as any tab last wrote it. */
export function changeCapture(id: string, part: Partial<Capture>): void {
  captureStore.update((all) => all.map((each) => (each.id === id ? { ...each, ...part } : each)));
}

/** Changes what is said about a problem, in each of its captures. */
export function describeProblem(problem: string, parts: Partial<Record<Part, string>>): void {
  captureStore.update((all) =>
    all.map((each) => (each.problem === problem ? { ...each, ...parts } : each)),
  );
}

/** Removes a capture, so that it can be brought back. */
export function removeCapture(id: string): void {
  captureStore.update((all) => {
    const index = all.findIndex((each) => each.id === id);
    const capture = all[index];
    if (!capture) return all;
    removedCaptures.add(clip(capture.caption.trim() || capture.problem, 80), { capture, index });
    return all.toSpliced(index, 1);
  });
}
