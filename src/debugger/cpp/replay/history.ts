import { countWhile } from "../../../moldable/collections.js";
import { Column } from "../../recording/changes/column.js";
import { damaged, type LogReader } from "../../recording/log-reader.js";
import { lengthened } from "../bytes.js";
import { fromZigzag, WRITTEN_SHIFT } from "../events.js";
import type { Memory } from "../memory/memory.js";
import type { MemoryWrite } from "../state.js";

/** Every change to memory. A change is kept as the bits that it flips, so making it and undoing it are the same. */
export class MemoryHistory {
  private words = new Int32Array(1024);
  private flips = new Int32Array(1024);
  /** Which `SET` marks it flips, and which bytes it wrote. */
  private states = new Uint8Array(1024);
  private length = 0;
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
    this.steps.push(this.length);
  }

  /** Reads a list of changes, and makes them. */
  read(reader: LogReader, cause: number): void {
    const { memory } = this;
    this.starts.push(this.length);
    this.causes.push(cause);
    for (let count = reader.number(); count > 0; count--) {
      const word = (this.previousWord += fromZigzag(reader.number()));
      const state = reader.number();
      // A program that goes on after a fault may write where nothing was allocated.
      if (word >= memory.words.length) memory.growTo(4 * word + 4);
      const old = memory.words[word];
      if (old === undefined) throw damaged();
      const value = (old + fromZigzag(reader.number())) | 0;
      const flippedState = state ^ memory.setBitsOf(word);
      if (this.length === this.words.length) this.grow();
      this.words[this.length] = word;
      this.flips[this.length] = old ^ value;
      this.states[this.length++] = flippedState;
      memory.words[word] = value;
      memory.flipSetBits(word, flippedState & 15);
    }
    this.made = this.length;
  }

  seek(step: number): void {
    this.flipUpTo(this.steps.at(step));
  }

  *writesTo(address: number, size: number, until: number): Iterable<MemoryWrite> {
    const [first, last] = [address >> 2, (address + size - 1) >> 2];
    const { words, states, steps, starts } = this;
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

  private flipUpTo(end: number): void {
    const { memory, words, flips, states, made } = this;
    const values = memory.words;
    for (let change = Math.min(made, end); change < Math.max(made, end); change++) {
      const word = words[change] as number;
      (values[word] as number) ^= flips[change] as number;
      const marks = (states[change] as number) & 15;
      if (marks) memory.flipSetBits(word, marks);
    }
    this.made = end;
  }

  private grow(): void {
    this.words = lengthened(this.words, this.length + 1);
    this.flips = lengthened(this.flips, this.length + 1);
    this.states = lengthened(this.states, this.length + 1);
  }
}

/** How many numbers of a rising column are at most some number. */
function countAtMost(column: Column, most: number): number {
  return countWhile(column.length, (index) => column.at(index) <= most);
}
