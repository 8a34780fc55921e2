/** A step, or something that happens at one. */
export type Timed = number | { readonly step: number };

/** How many of some things, in the order of their steps, come before a step. */
export function countBefore(items: readonly Timed[], step: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle] as Timed;
    if ((typeof item === "number" ? item : item.step) < step) low = middle + 1;
    else high = middle;
  }
  return low;
}
