import { lengthened, type ByteWriter } from "../bytes.js";
import { EVENT, toZigzag, WRITTEN_SHIFT } from "../events.js";
import type { Memory } from "../memory/memory.js";

const LISTED = 16;

/** Collects the words that change between two events, and logs each of them once. */
export class Changes {
  private values: Int32Array;
  private marks: Uint16Array;
  /** For each word: `LISTED` if it is, and a bit for each byte that was written. */
  private touched: Uint8Array;
  private listed = new Int32Array(1024);
  private count = 0;
  private previous = 0;

  /** @param keepsRewrites Whether a write to a word counts even if it leaves the value as it was. */
  constructor(
    private readonly memory: Memory,
    private readonly keepsRewrites: (address: number) => boolean,
  ) {
    this.values = memory.words.slice();
    this.marks = new Uint16Array(this.values.length);
    for (let word = 0; word < this.values.length; word++)
      this.marks[word] = memory.keptMarksOf(word);
    this.touched = new Uint8Array(this.values.length);
  }

  touch(address: number, size: number, isWrite: boolean): void {
    const end = address + size;
    if (end > 4 * this.touched.length) this.grow();
    const { touched } = this;
    for (let word = address >> 2; 4 * word < end; word++) {
      if (touched[word] === 0) {
        if (this.count === this.listed.length)
          this.listed = lengthened(this.listed, this.count + 1);
        this.listed[this.count++] = word;
      }
      const bytes =
        (15 << Math.max(0, address - 4 * word)) & (15 >> Math.max(0, 4 * word + 4 - end));
      (touched[word] as number) |= LISTED | (isWrite ? bytes : 0);
    }
  }

  writeTo(log: ByteWriter): void {
    const count = this.keepChanged();
    if (count === 0) return;
    const { memory, listed, touched, values, marks } = this;
    log.number(EVENT.changes);
    log.number(count);
    for (let i = 0; i < count; i++) {
      const word = listed[i] as number;
      const value = memory.words[word] as number;
      log.number(toZigzag(word - this.previous));
      log.number(
        (marks[word] = memory.keptMarksOf(word)) |
          (((touched[word] as number) & 15) << WRITTEN_SHIFT),
      );
      log.number(toZigzag((value - (values[word] as number)) | 0));
      values[word] = value;
      touched[word] = 0;
      this.previous = word;
    }
  }

  /** Moves the words that are worth logging to the front of the list, and gives their number. */
  private keepChanged(): number {
    const { memory, listed, touched, values, marks } = this;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      const word = listed[i] as number;
      const isChanged =
        memory.words[word] !== values[word] || memory.keptMarksOf(word) !== marks[word];
      if (isChanged || (touched[word] !== LISTED && this.keepsRewrites(4 * word)))
        listed[kept++] = word;
      else touched[word] = 0;
    }
    this.count = 0;
    return kept;
  }

  private grow(): void {
    const { length } = this.memory.words;
    this.values = lengthened(this.values, length);
    this.marks = lengthened(this.marks, length);
    this.touched = lengthened(this.touched, length);
  }
}
