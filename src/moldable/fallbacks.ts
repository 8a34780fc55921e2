import type { View } from "./view.js";

/** Labels and views for objects of any class, from a tool that sees them all, such as the debugger. */
export interface Fallbacks {
  /** The label of an instance of a class, unless `addViews` gives it one. */
  labelOf(instance: object): string;
  /** Views to follow an object's own. */
  viewsOf(value: unknown): View[];
}

let current: Fallbacks | undefined;

/** The fallbacks of the work in hand, if it has any. */
export function fallbacks(): Fallbacks | undefined {
  return current;
}

/** Does some work, which must not wait for anything, with some fallbacks. */
export function withFallbacks<T>(given: Fallbacks, work: () => T): T {
  const before = current;
  current = given;
  try {
    return work();
  } finally {
    current = before;
  }
}
