import type { ReadableMemory } from "../state.js";
import { MEMORY_LIMIT, PAGE } from "./regions.js";

/** The bits of a byte's mark. What is spare lies behind a vector's last item, and an end node behind a list's or a tree's. */
export const [SET, READABLE, WRITABLE, SPARE, END_NODE] = [1, 2, 4, 8, 16];
export const USABLE = READABLE | WRITABLE;

const EACH_BYTE = 0x01010101;

/** A program's memory, with a mark for each byte. */
export class Memory implements ReadableMemory {
  view!: DataView;
  bytes!: Uint8Array;
  words!: Int32Array;
  marks = new Uint8Array();
  private wordMarks!: Int32Array;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.refresh();
  }

  growTo(end: number): void {
    const { length } = this.bytes;
    if (end <= length) return;
    this.memory.grow(
      Math.ceil((Math.min(Math.max(end, 2 * length), MEMORY_LIMIT) - length) / PAGE),
    );
    this.refresh();
  }

  isSet(address: number, size: number): boolean {
    return this.allHave(SET, address, size);
  }

  allHave(mark: number, address: number, size: number): boolean {
    const { marks } = this;
    for (let i = address; i < address + size; i++) if (!((marks[i] as number) & mark)) return false;
    return true;
  }

  isAnySet(address: number, size: number): boolean {
    for (let i = address; i < address + size; i++) if ((this.marks[i] as number) & SET) return true;
    return false;
  }

  /** Gives some bytes just this mark. */
  mark(address: number, size: number, mark: number): void {
    const { marks } = this;
    if (size > 64) marks.fill(mark, address, address + size);
    else for (let i = address; i < address + size; i++) marks[i] = mark;
  }

  /** Leaves only `SET` of the marks, for some bytes that begin a word. */
  forbid(address: number, size: number): void {
    const { wordMarks } = this;
    for (let word = address >> 2; 4 * word < address + size; word++)
      (wordMarks[word] as number) &= EACH_BYTE;
  }

  /** A bit for each byte of a word, which tells whether it is set. */
  setBitsOf(word: number): number {
    return Math.imul((this.wordMarks[word] as number) & EACH_BYTE, 0x01020408) >>> 24;
  }

  flipSetBits(word: number, bits: number): void {
    (this.wordMarks[word] as number) ^= Math.imul(bits, 0x00204081) & EACH_BYTE;
  }

  /** A text that ends with a zero byte. */
  textAt(address: number): string {
    const bytes = this.bytes.subarray(address, address + 2000);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0) >>> 0));
  }

  private refresh(): void {
    const { buffer } = this.memory;
    this.view = new DataView(buffer);
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    const marks = new Uint8Array(buffer.byteLength);
    marks.set(this.marks);
    this.marks = marks;
    this.wordMarks = new Int32Array(marks.buffer);
  }
}
