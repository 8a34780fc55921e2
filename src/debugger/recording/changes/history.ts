import { BlockList } from "./block-list.js";
import { ChangeValues, type Numerals } from "./change-values.js";
import { Column } from "./column.js";

/** An object or a frame, whose cells follow the step at which the history stands. */
export interface Holder<Value> {
  cells: Value[];
  /** False while the recorder could not read it. */
  isReadable?: boolean;
  /** Its number in the one history that changes it. */
  holderNumber?: number;
}

/** In place of a cell's index. */
export const [READABLE, SPLICE] = [-1, -2];

/** So many cells from an index on give way to some others. */
export interface Splice<Value> {
  readonly from: number;
  readonly count: number;
  readonly items: Value[];
}

/** What a change puts in place: a cell's value, a splice, all cells, or whether the holder is readable. */
type Change<Value> = Value | Splice<Value> | Value[] | boolean | undefined;

/** A holder with more cells goes into blocks, once that is quicker than more splices of its array. */
const [LONG, SPLICES_BEFORE_BLOCKS] = [2000, 8];

/**
 * Every change that a run made to some holders, for a language that logs its changes cell by cell.
 * Making a change swaps its value with the one that it replaces, so making it a second time undoes it.
 */
export class History<Value> {
  /** The step at which the holders stand. */
  step = 0;

  // A run has tens of millions of changes, so they lie in columns and take about eight bytes each.
  private readonly holders: Holder<Value>[] = [];
  private readonly holderNumbers = new Column();
  private readonly indexes = new Column();
  private readonly values: ChangeValues<Value>;
  /** How many steps the cause of each change lies before the step that saw it first. */
  private readonly causeDistances = new Column();
  private readonly changesBeforeStep = new Column();
  private made = 0;

  /** The cells of the long holders that are being spliced, until the history has settled. */
  private readonly inBlocks = new Map<Holder<Value>, BlockList<Value>>();
  private longSplices = 0;

  constructor(numerals?: Numerals<Value>) {
    this.values = new ChangeValues(this.holders, numerals);
  }

  /** Adds a change at the end, with the step that caused it. Call `settle` after the last. */
  addChange(holder: Holder<Value>, index: number, value: Change<Value>, cause: number): void {
    this.holderNumbers.push(this.numberOf(holder));
    this.indexes.push(index - SPLICE);
    this.causeDistances.push(Math.max(0, this.changesBeforeStep.length - cause));
    this.values.add(this.made++, this.exchange(holder, index, value), value);
  }

  /** Adds a step at the end. */
  addStep(): void {
    this.step = this.changesBeforeStep.length;
    this.changesBeforeStep.push(this.made);
  }

  /** Gives a holder its number before any change of its own, so that a value can refer to it by that. */
  numberOf(holder: Holder<Value>): number {
    const number = holder.holderNumber;
    return number !== undefined && this.holders[number] === holder
      ? number
      : (holder.holderNumber = this.holders.push(holder) - 1);
  }

  /** How many cells a holder has, even if the history has not settled. */
  sizeOf(holder: Holder<Value>): number {
    return (this.blocksOf(holder) ?? holder.cells).length;
  }

  /** Brings the cells of all holders up to the changes that have been made. */
  settle(): void {
    for (const [holder, blocks] of this.inBlocks) holder.cells = blocks.toArray();
    if (this.inBlocks.size > 0) this.inBlocks.clear();
    this.longSplices = 0;
  }

  /** Brings all holders to a step. */
  seek(step: number): void {
    if (!(Number.isInteger(step) && step >= 0 && step < this.changesBeforeStep.length))
      throw new RangeError(`The run has no step ${step}.`);
    const wanted = this.changesBeforeStep.at(step);
    while (this.made < wanted) this.swap(this.made++);
    while (this.made > wanted) this.swap(--this.made);
    this.settle();
    this.step = step;
  }

  /** The wanted changes before a step, latest first: what caused each, and which step saw it first. */
  *changesBefore(
    step: number,
    isWanted: (holder: Holder<Value>, index: number) => boolean,
  ): Iterable<{ holder: Holder<Value>; cause: number; seenAt: number }> {
    let seenAt = step;
    for (let change = this.changesBeforeStep.at(step) - 1; change >= 0; change--) {
      const holder = this.holderOf(change);
      if (!isWanted(holder, this.indexes.at(change) + SPLICE)) continue;
      while (seenAt > 0 && this.changesBeforeStep.at(seenAt - 1) > change) seenAt--;
      yield { holder, cause: seenAt - this.causeDistances.at(change), seenAt };
    }
  }

  private holderOf(change: number): Holder<Value> {
    return this.holders[this.holderNumbers.at(change)] as Holder<Value>;
  }

  private swap(change: number): void {
    const index = this.indexes.at(change) + SPLICE;
    const value = this.values.get(change) as Change<Value>;
    this.values.set(change, this.exchange(this.holderOf(change), index, value));
  }

  /** Makes a change, and returns the one that undoes it. */
  private exchange(holder: Holder<Value>, index: number, value: Change<Value>): Change<Value> {
    if (index === SPLICE) return this.splice(holder, value as Splice<Value> | Value[]);
    if (index === READABLE) {
      const old = holder.isReadable;
      holder.isReadable = value as boolean | undefined;
      return old;
    }
    const blocks = this.blocksOf(holder);
    if (blocks) return blocks.replace(index, value as Value);
    const old = holder.cells[index];
    holder.cells[index] = value as Value;
    return old;
  }

  private splice(holder: Holder<Value>, splice: Splice<Value> | Value[]): Change<Value> {
    const { cells } = holder;
    let blocks = this.blocksOf(holder);
    if (Array.isArray(splice)) {
      holder.cells = splice;
      if (blocks) this.inBlocks.delete(holder);
      return blocks?.toArray() ?? cells;
    }
    const { from, count, items } = splice;
    if (!blocks && cells.length - from > LONG && ++this.longSplices > SPLICES_BEFORE_BLOCKS)
      this.inBlocks.set(holder, (blocks = new BlockList(cells)));
    if (blocks) return { from, count: items.length, items: blocks.splice(from, count, items) };
    // A call takes only so many arguments.
    if (items.length <= LONG)
      return { from, count: items.length, items: cells.splice(from, count, ...items) };
    holder.cells = cells.slice(0, from).concat(items, cells.slice(from + count));
    return { from, count: items.length, items: cells.slice(from, from + count) };
  }

  private blocksOf(holder: Holder<Value>): BlockList<Value> | undefined {
    return holder.cells.length > LONG ? this.inBlocks.get(holder) : undefined;
  }
}
