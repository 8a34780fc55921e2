import type { ReadableMemory } from "../state.js";
import { MEMORY_LIMIT, PAGE } from "./regions.js";

/** The bits of a byte's mark. What is spare lies behind a vector's last item, and an end node behind a list's or a tree's. */
export const [SET, READABLE, WRITABLE, SPARE, END_NODE] = [1, 2, 4, 8, 16];
const REMOVED_SHIFT = 5;
/** Spare, and it held an item before. Like `SET`, a recording keeps it. */
export const REMOVED = 1 << REMOVED_SHIFT;
export const USABLE = READABLE | WRITABLE;

const EACH_BYTE = 0x01010101;

/** Of a word's state: a bit for each byte that is set, and 8 places higher one for each that is removed. */
export const KEPT_MARKS = 0xf0f;

/** A program's memory, with a mark for each byte. */
export class Memory implements ReadableMemory {
  view!: DataView;
  bytes!: Uint8Array;
  words!: Int32Array;
  marks = new Uint8Array();
  /** The marks of each word's four bytes. */
  wordMarks!: Int32Array;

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

  isRemoved(address: number): boolean {
    return this.anyHas(REMOVED, address, 1);
  }

  anyHas(mark: number, address: number, size: number): boolean {
    for (let i = address; i < address + size; i++)
      if ((this.marks[i] as number) & mark) return true;
    return false;
  }

  /** Gives some bytes just this mark. */
  mark(address: number, size: number, mark: number): void {
    const { marks } = this;
    if (size > 64) marks.fill(mark, address, address + size);
    else for (let i = address; i < address + size; i++) marks[i] = mark;
  }

  /** Leaves only the marks that a recording keeps, for some bytes that begin a word. */
  forbid(address: number, size: number): void {
    const { wordMarks } = this;
    for (let word = address >> 2; 4 * word < address + size; word++)
      (wordMarks[word] as number) &= EACH_BYTE * (SET | REMOVED);
  }

  keptMarksOf(word: number): number {
    const marks = this.wordMarks[word] as number;
    return bitsOfBytes(marks) | (bitsOfBytes(marks >>> REMOVED_SHIFT) << 8);
  }

  flipKeptMarks(word: number, bits: number): void {
    (this.wordMarks[word] as number) ^=
      bytesOfBits(bits) | (bytesOfBits(bits >>> 8) << REMOVED_SHIFT);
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

/** The lowest bit of each of four bytes, side by side. */
function bitsOfBytes(bytes: number): number {
  return Math.imul(bytes & EACH_BYTE, 0x01020408) >>> 24;
}

function bytesOfBits(bits: number): number {
  return Math.imul(bits & 15, 0x00204081) & EACH_BYTE;
}
