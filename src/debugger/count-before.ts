import { countWhile } from "../moldable/collections.js";

/** A step, or something that happens at one. */
export type Timed = number | { readonly step: number };

/** How many of some things, in the order of their steps, come before a step. */
export function countBefore(items: readonly Timed[], step: number): number {
  return countWhile(items.length, (index) => {
    const item = items[index] as Timed;
    return (typeof item === "number" ? item : item.step) < step;
  });
}
