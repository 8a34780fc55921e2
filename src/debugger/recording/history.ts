/** An object or a frame, whose cells follow the step at which the history stands. */
export interface Holder<Value> {
  cells: Value[];
  /** False while the recorder could not read it. */
  isReadable?: boolean;
}

/** In place of a cell's index. */
export const [READABLE, SPLICE] = [-1, -2];

/** So many cells from an index on give way to some others. */
export interface Splice<Value> {
  readonly from: number;
  readonly count: number;
  readonly items: Value[];
}

/** What a change puts in place: a cell's value, a splice, or whether the holder is readable. */
type Change<Value> = Value | Splice<Value> | boolean | undefined;

/**
 * Every change that a run made to some holders, for a language that logs its changes cell by cell.
 * Making a change swaps its value with the one that it replaces, so making it a second time undoes it.
 */
export class History<Value> {
  /** The step at which the holders stand. */
  step = 0;

  // A run has millions of changes, so they lie in columns and are not an object each.
  private readonly holders: Holder<Value>[] = [];
  private readonly indexes: number[] = [];
  private readonly values: Change<Value>[] = [];
  private readonly causes: number[] = [];
  private readonly changesBeforeStep: number[] = [];
  private made = 0;

  /** Adds a change at the end, with the step that caused it. */
  addChange(holder: Holder<Value>, index: number, value: Change<Value>, cause: number): void {
    this.holders.push(holder);
    this.indexes.push(index);
    this.values.push(value);
    this.causes.push(cause);
    this.swap(this.made++);
  }

  /** Adds a step at the end. */
  addStep(): void {
    this.step = this.changesBeforeStep.push(this.made) - 1;
  }

  /** Brings all holders to a step. */
  seek(step: number): void {
    const wanted = this.changesBeforeStep[step];
    if (wanted === undefined) throw new RangeError(`The run has no step ${step}.`);
    while (this.made < wanted) this.swap(this.made++);
    while (this.made > wanted) this.swap(--this.made);
    this.step = step;
  }

  /** The wanted changes before a step, latest first: what caused each, and which step saw it first. */
  *changesBefore(
    step: number,
    isWanted: (holder: Holder<Value>, index: number) => boolean,
  ): Iterable<{ holder: Holder<Value>; cause: number; seenAt: number }> {
    for (let seenAt = step; seenAt >= 0; seenAt--) {
      const first = this.changesBeforeStep[seenAt - 1] ?? 0;
      for (let change = (this.changesBeforeStep[seenAt] ?? 0) - 1; change >= first; change--) {
        const holder = this.holders[change] as Holder<Value>;
        if (isWanted(holder, this.indexes[change] as number)) {
          yield { holder, cause: this.causes[change] as number, seenAt };
        }
      }
    }
  }

  private swap(change: number): void {
    const holder = this.holders[change] as Holder<Value>;
    const index = this.indexes[change] as number;
    const value = this.values[change];
    if (index >= 0) {
      this.values[change] = holder.cells[index];
      holder.cells[index] = value as Value;
    } else if (index === SPLICE) {
      const { from, count, items } = value as Splice<Value>;
      const after = holder.cells.splice(from + count);
      this.values[change] = { from, count: items.length, items: holder.cells.splice(from) };
      for (const item of items) holder.cells.push(item);
      for (const item of after) holder.cells.push(item);
    } else {
      this.values[change] = holder.isReadable;
      holder.isReadable = value === true;
    }
  }
}
