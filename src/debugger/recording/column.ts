const BITS = 12;
const SIZE = 1 << BITS;
const WIDTHS = [Uint8Array, Uint16Array, Uint32Array];

/**
 * A growing row of whole numbers from 0 to 2^31 - 1. The numbers of a block tend to lie close to its
 * least or its greatest, so a full block keeps only their distances, in as few bytes as that takes.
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
    const { distances, least, greatest } = this.blocks[index >>> BITS] as Block;
    const distance = distances[index & (SIZE - 1)] as number;
    return distance & 1 ? greatest - (distance >>> 1) : least + (distance >>> 1);
  }
}

interface Block {
  readonly least: number;
  readonly greatest: number;
  /** Twice the distance from the least, or one more than twice that from the greatest. */
  readonly distances: Uint8Array | Uint16Array | Uint32Array;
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
  const Width = WIDTHS.find((width) => longest < 256 ** width.BYTES_PER_ELEMENT) ?? Uint32Array;
  return { least, greatest, distances: new Width(numbers) };
}
