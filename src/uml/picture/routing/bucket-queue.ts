/** A priority queue for costs that are small whole numbers. Of equal items, the last one comes first. */
export class BucketQueue {
  /** For each cost, the index of its latest entry, or -1. */
  private readonly latest: number[] = [];
  /** Two numbers for each entry: its item, and the index of the entry before it at that cost. */
  private readonly entries: number[] = [];
  private lowest = 0;

  add(item: number, cost: number): void {
    const { latest, entries } = this;
    while (latest.length <= cost) latest.push(-1);
    entries.push(item, latest[cost] as number);
    latest[cost] = entries.length - 2;
    this.lowest = Math.min(this.lowest, cost);
  }

  /** Takes out the cheapest item, or gives -1 if none costs less than a limit. */
  takeBelow(limit: number): number {
    const { latest, entries } = this;
    for (; this.lowest < latest.length && this.lowest < limit; this.lowest++) {
      const index = latest[this.lowest] as number;
      if (index < 0) continue;
      latest[this.lowest] = entries[index + 1] as number;
      return entries[index] as number;
    }
    return -1;
  }
}
