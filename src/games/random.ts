/** Seeds are whole numbers from 0 up to this. */
export const LARGEST_SEED = 2 ** 32 - 1;

const GOLDEN_RATIO = 0x9e3779b9;

/** Spreads the bits of a number evenly. The constants are those of Chris Wellons's "lowbias32". */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * The number at one place of a seed's endless random sequence; it also serves as a further seed.
 * As any place can be read directly, undoing a move and playing on brings the same numbers again.
 */
export function seedAt(seed: number, place: number): number {
  return scramble(scramble(seed + 1) + Math.imul(place + 1, GOLDEN_RATIO));
}

/** A whole number below `limit`, from one place of a seed's sequence. */
export function randomBelow(limit: number, seed: number, place: number): number {
  // The shifts tell the engine that this is a division of whole numbers, which is much quicker.
  return ((seedAt(seed, place) >>> 0) % (limit >>> 0)) >>> 0;
}

/** The random choices that belong to one place of a seed's sequence, such as a move's number. */
export function randomAt(seed: number, place: number): Random {
  return new Random(seedAt(seed, place));
}

/** Random choices that a seed decides: the same seed gives the same ones. */
export class Random {
  private drawn = 0;

  constructor(readonly seed: number) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return randomBelow(limit, this.seed, this.drawn++);
  }

  /** One of some items, of which there is at least one. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** The items in a random order. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0] as Item);
  }
}
