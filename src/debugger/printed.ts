// Finding one's way in what a run has printed.
import type { Printed } from "./recorded.js";

/** How many of some things, in the order of their steps, come before a step. */
export function countBefore(items: readonly { readonly step: number }[], step: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.step ?? step) < step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The pieces of some output as a terminal got them, with their line breaks. */
export function textsOf(output: readonly Printed[]): string[] {
  return output.map(({ text, isOpen }) => (isOpen ? text : `${text}\n`));
}
