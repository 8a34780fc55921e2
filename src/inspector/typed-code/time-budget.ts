const BUDGET_MILLISECONDS = 1000;

/** Typed code ran for too long without a pause. */
class Runaway extends Error {
  override readonly name = "Runaway";

  constructor() {
    super("The code ran for a whole second and was stopped. Does a loop never end?");
  }
}

/** Limits how long typed code may keep the page busy. The code calls `check` in every loop and call. */
export class TimeBudget {
  private deadline: number | undefined;
  private hasRunOut = false;

  readonly check = (): void => {
    const now = performance.now();
    if (this.deadline === undefined) {
      this.deadline = now + BUDGET_MILLISECONDS;
      // A timer fires only once the page has had a turn, which is when the budget starts anew.
      setTimeout(() => (this.deadline = undefined));
    }
    // It stays run out, so that a `catch` in the code cannot carry on.
    this.hasRunOut ||= now > this.deadline;
    if (this.hasRunOut) throw new Runaway();
  };
}
