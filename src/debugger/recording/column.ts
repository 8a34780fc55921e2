const BITS = 12;
const SIZE = 1 << BITS;

/**
 * A growing row of whole numbers from 0 to 2^32 - 1. Neighbours tend to be close, so each full block
 * keeps only their distances from its least, in as few bytes as that takes.
 */
export class Column {
  length = 0;
  private readonly blocks: (Uint8Array | Uint16Array | Uint32Array)[] = [];
  private readonly bases: number[] = [];
  private readonly open = new Uint32Array(SIZE);

  push(number: number): void {
    this.open[this.length++ & (SIZE - 1)] = number;
    if (this.length % SIZE === 0) this.close();
  }

  at(index: number): number {
    const block = index >>> BITS;
    if (block === this.blocks.length) return this.open[index & (SIZE - 1)] as number;
    return (this.bases[block] as number) + (this.blocks[block]?.[index & (SIZE - 1)] as number);
  }

  private close(): void {
    const { open } = this;
    let [least, greatest] = [Infinity, 0];
    for (let i = 0; i < SIZE; i++) {
      least = Math.min(least, open[i] as number);
      greatest = Math.max(greatest, open[i] as number);
    }
    const range = greatest - least;
    const block = new (range < 2 ** 8 ? Uint8Array : range < 2 ** 16 ? Uint16Array : Uint32Array)(
      SIZE,
    );
    for (let i = 0; i < SIZE; i++) block[i] = (open[i] as number) - least;
    this.blocks.push(block);
    this.bases.push(least);
  }
}
