import { lengthened } from "../bytes.js";
import { KEPT_MARKS, type Memory } from "../memory/memory.js";

/** The size of the table in which flips are merged. More words than half of that are not worth it. */
const PLACE_BITS = 14;
const PLACES = 1 << PLACE_BITS;

/** Changes to memory. Each is kept as the bits that it flips, so making it and undoing it are the same, in any order. */
export class Flips {
  length = 0;
  words = new Int32Array(64);
  /** Which marks each flips, and which bytes it wrote. */
  states = new Uint16Array(64);
  private bits = new Int32Array(64);

  push(word: number, bits: number, state: number): void {
    if (this.length === this.words.length) {
      this.words = lengthened(this.words, this.length + 1);
      this.bits = lengthened(this.bits, this.length + 1);
      this.states = lengthened(this.states, this.length + 1);
    }
    this.words[this.length] = word;
    this.bits[this.length] = bits;
    this.states[this.length++] = state;
  }

  applyTo(memory: Memory, from = 0, to = this.length): void {
    const { words, bits, states } = this;
    const values = memory.words;
    for (let index = from; index < to; index++) {
      const word = words[index] as number;
      (values[word] as number) ^= bits[index] as number;
      const marks = (states[index] as number) & KEPT_MARKS;
      if (marks) memory.flipKeptMarks(word, marks);
    }
  }

  /** Some of them as one flip for each word, unless they go to too many words. */
  merged(from: number, to: number): Flips | undefined {
    const merged = new Flips();
    // A hash table of places in `merged`, counted from 1. A Map would slow the opening of a run down.
    const table = new Uint16Array(PLACES);
    for (let index = from; index < to; index++) {
      const word = this.words[index] as number;
      let place = Math.imul(word, 0x9e3779b1) >>> (32 - PLACE_BITS);
      while (table[place] && merged.words[(table[place] as number) - 1] !== word)
        place = (place + 1) % PLACES;
      if (!table[place]) {
        if (merged.length === PLACES / 2) return undefined;
        merged.push(word, 0, 0);
        table[place] = merged.length;
      }
      const at = (table[place] as number) - 1;
      (merged.bits[at] as number) ^= this.bits[index] as number;
      (merged.states[at] as number) ^= this.states[index] as number;
    }
    return merged;
  }
}
