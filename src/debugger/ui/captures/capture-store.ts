import * as v from "valibot";
import { conform, listOf, objectOf, wholeNumber } from "../../../input/schema.js";
import { clip } from "../../../moldable/label.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { Store } from "../../../ui/storage/store.js";
import { byProblem, partIn, PARTS, type Capture, type Part } from "../../capture/report.js";

/** A capture with what tells it from the others, in every tab. */
export interface KeptCapture extends Capture {
  readonly id: string;
}

/** What is said about a problem. */
type Description = Partial<Record<Part, string>>;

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

/** Changes a part of a capture. If it goes to another problem, both have the old one's description. */
export function changeCapture(id: string, part: Partial<Capture>): void {
  captureStore.update((all) => {
    const problem = all.find((each) => each.id === id)?.problem ?? "";
    const description = descriptionOf(all, problem);
    const changed = all.map((it) => (it.id === id ? { ...it, ...description, ...part } : it));
    return described(changed, problem, description);
  });
}

/** Changes what is said about a problem. */
export function describeProblem(problem: string, parts: Description): void {
  captureStore.update((all) => described(all, problem, parts));
}

/** Removes a capture, so that it can be brought back. */
export function removeCapture(id: string): void {
  captureStore.update((all) => {
    const index = all.findIndex((each) => each.id === id);
    const capture = all[index];
    if (!capture) return all;
    const description = descriptionOf(all, capture.problem);
    const label = clip(capture.caption.trim() || capture.problem, 80);
    removedCaptures.add(label, { capture: { ...capture, ...description }, index });
    return described(all.toSpliced(index, 1), capture.problem, description);
  });
}

function descriptionOf(all: readonly Capture[], problem: string): Description {
  const group = byProblem(all).get(problem) ?? [];
  const parts = (Object.keys(PARTS) as Part[]).map((part) => [part, partIn(group, part)]);
  return Object.fromEntries(parts.filter(([, text]) => text));
}

/** Only a problem's first capture holds the parts. Otherwise each letter would save all its pictures. */
function described(
  all: readonly KeptCapture[],
  problem: string,
  parts: Description,
): KeptCapture[] {
  const first = all.find((each) => each.problem === problem);
  const names = Object.keys(parts) as Part[];
  const none = Object.fromEntries(names.map((part) => [part, undefined]));
  return all.map((each) => {
    if (each === first) return { ...each, ...parts };
    const hasSome = each.problem === problem && names.some((part) => each[part]);
    return hasSome ? { ...each, ...none } : each;
  });
}
