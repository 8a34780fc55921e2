import { countWhile } from "../../../moldable/collections.js";
import { Column } from "../../recording/changes/column.js";
import { damaged, type LogReader } from "../../recording/log-reader.js";
import { fromZigzag, WRITTEN_SHIFT } from "../events.js";
import type { Memory } from "../memory/memory.js";
import type { MemoryWrite } from "../state.js";
import { Flips } from "./flips.js";

/** A jump passes so many changes at once. */
const STRETCH = 1 << 16;

/** Every change to memory. */
export class MemoryHistory {
  private readonly changes = new Flips();
  /** What each whole stretch of changes comes to. Most of them go to the same few variables. */
  private readonly stretches: (Flips | undefined)[] = [];
  /** How many of the changes memory has now. */
  private made = 0;
  private previousWord = 0;
  /** For each step, how many changes come before it. */
  private readonly steps = new Column();
  /** For each list of changes, how many come before it, and the step that caused it. */
  private readonly starts = new Column();
  private readonly causes = new Column();

  constructor(private readonly memory: Memory) {}

  addStep(): void {
    this.steps.push(this.changes.length);
  }

  /** Reads a list of changes, and makes them. */
  read(reader: LogReader, cause: number): void {
    const { memory, changes } = this;
    this.starts.push(changes.length);
    this.causes.push(cause);
    for (let count = reader.number(); count > 0; count--) {
      const word = (this.previousWord += fromZigzag(reader.number()));
      const state = reader.number();
      // A program that goes on after a fault may write where nothing was allocated.
      if (word >= memory.words.length) memory.growTo(4 * word + 4);
      const old = memory.words[word];
      if (old === undefined) throw damaged();
      const value = (old + fromZigzag(reader.number())) | 0;
      const flippedState = state ^ memory.keptMarksOf(word);
      changes.push(word, old ^ value, flippedState);
      if (changes.length % STRETCH === 0)
        this.stretches.push(changes.merged(changes.length - STRETCH, changes.length));
      memory.words[word] = value;
      memory.flipKeptMarks(word, flippedState);
    }
    this.made = changes.length;
  }

  seek(step: number): void {
    const { memory, changes, made } = this;
    this.made = this.steps.at(step);
    const end = Math.max(made, this.made);
    for (let from = Math.min(made, this.made), to; from < end; from = to) {
      const stretch = Math.floor(from / STRETCH);
      to = Math.min(end, (stretch + 1) * STRETCH);
      const whole = to - from === STRETCH && this.stretches[stretch];
      if (whole) whole.applyTo(memory);
      else changes.applyTo(memory, from, to);
    }
  }

  *writesTo(address: number, size: number, until: number): Iterable<MemoryWrite> {
    const [first, last] = [address >> 2, (address + size - 1) >> 2];
    const { steps, starts } = this;
    const { words, states } = this.changes;
    let reported = -1;
    for (let change = steps.at(Math.min(until, steps.length - 1)) - 1; change >= 0; change--) {
      const word = words[change] as number;
      if (word < first || word > last) continue;
      const written = (states[change] as number) >> WRITTEN_SHIFT;
      const byte = [0, 1, 2, 3].find(
        (each) =>
          written & (1 << each) && 4 * word + each >= address && 4 * word + each < address + size,
      );
      const list = byte === undefined ? reported : countAtMost(starts, change) - 1;
      if (list === reported) continue;
      reported = list;
      yield {
        step: this.causes.at(list),
        shownFrom: countAtMost(steps, change),
        address: 4 * word + (byte ?? 0),
      };
    }
  }
}

/** How many numbers of a rising column are at most some number. */
function countAtMost(column: Column, most: number): number {
  return countWhile(column.length, (index) => column.at(index) <= most);
}
