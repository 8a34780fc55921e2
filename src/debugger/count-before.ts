/** A step, or something that happens at one. */
export type Timed = number | { readonly step: number };

/** How many of some things, in the order of their steps, come before a step. */
export function countBefore(items: readonly Timed[], step: number): number {
  return countWhile(items.length, (index) => {
    const item = items[index] as Timed;
    return (typeof item === "number" ? item : item.step) < step;
  });
}

/** A binary search: for how many indexes something holds, if those all come before the others. */
export function countWhile(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
