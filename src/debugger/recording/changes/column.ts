const BITS = 12;
const SIZE = 1 << BITS;

/**
 * A growing row of whole numbers from 0 to 2^31 - 1. The numbers of a block tend to lie close to its
 * least or its greatest, so a full block keeps only their distances, in as few bits as that takes.
 */
export class Column {
  length = 0;
  private readonly blocks: Block[] = [];
  private readonly open = new Int32Array(SIZE);

  push(number: number): void {
    this.open[this.length++ & (SIZE - 1)] = number;
    if ((this.length & (SIZE - 1)) === 0) this.blocks.push(packed(this.open));
  }

  at(index: number): number {
    if (index >>> BITS === this.blocks.length) return this.open[index & (SIZE - 1)] as number;
    const { words, width, least, greatest } = this.blocks[index >>> BITS] as Block;
    const bit = (index & (SIZE - 1)) * width;
    const low = (words[bit >>> 5] as number) >>> (bit & 31);
    const high = ((words[(bit >>> 5) + 1] as number) << 1) << (31 - (bit & 31));
    const distance = (low | high) & ~(-1 << width);
    return distance & 1 ? greatest - (distance >>> 1) : least + (distance >>> 1);
  }
}

interface Block {
  readonly least: number;
  readonly greatest: number;
  /** How many bits a number takes. */
  readonly width: number;
  /** For each number, twice its distance from the least, or one more than twice that from the greatest. */
  readonly words: Int32Array;
}

/** It overwrites the numbers. */
function packed(numbers: Int32Array): Block {
  let least = numbers[0] as number;
  let greatest = least;
  for (let i = 0; i < SIZE; i++) {
    least = Math.min(least, numbers[i] as number);
    greatest = Math.max(greatest, numbers[i] as number);
  }
  let longest = 0;
  for (let i = 0; i < SIZE; i++) {
    const number = numbers[i] as number;
    longest |= numbers[i] = Math.min(2 * (number - least), 2 * (greatest - number) + 1);
  }
  const width = 32 - Math.clz32(longest);
  // A number may lie across two words, so two are always read.
  const words = new Int32Array((SIZE * width) / 32 + 2);
  for (let i = 0, bit = 0; i < SIZE; i++, bit += width) {
    const distance = numbers[i] as number;
    (words[bit >>> 5] as number) |= distance << (bit & 31);
    words[(bit >>> 5) + 1] = (distance >>> 1) >>> (31 - (bit & 31));
  }
  return { least, greatest, width, words };
}
