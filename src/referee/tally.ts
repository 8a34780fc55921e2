import type { Trial } from "./trial.js";

/** What the games so far say for each rule. */
export class Tally {
  /** By rule: how many lines put it to the test, and found it kept. */
  readonly exercised = new Map<string, number>();
  /** The rules that a wrong answer may break, although another rule explains it. */
  readonly doubted = new Set<string>();
  private readonly wellTested = new Set<string>();

  /** The rules whose every test a common fault would have passed too. */
  get weaklyTested(): string[] {
    return [...this.exercised.keys()].filter((rule) => !this.wellTested.has(rule));
  }

  /** Counts a game that has no new fault. */
  add({ kept, doubted }: Trial): void {
    for (const { rule, isWeak } of kept) {
      this.exercised.set(rule, (this.exercised.get(rule) ?? 0) + 1);
      if (!isWeak) this.wellTested.add(rule);
    }
    for (const rule of doubted) this.doubted.add(rule);
  }
}
