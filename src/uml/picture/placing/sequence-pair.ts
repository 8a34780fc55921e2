// Tiles are placed by a sequence pair (Murata, Fujiyoshi, Nakatake and Kajitani, 1996): two orders
// of them. A tile that precedes another in both is left of it; in the first alone, it is above it.

/** An order of tiles. It is changed in place, as a search tries many thousands. */
export class Order {
  readonly tiles: number[];

  constructor(count: number) {
    this.tiles = [...Array(count).keys()];
  }

  copy(other: Order): void {
    for (let at = 0; at < this.tiles.length; at++) this.tiles[at] = other.tiles[at] as number;
  }

  swap(one: number, other: number): void {
    const at = this.tiles.indexOf(one);
    this.tiles[this.tiles.indexOf(other)] = one;
    this.tiles[at] = other;
  }

  /** Puts a tile before another for a `side` of 0, and after it for 1. Beside itself it comes first. */
  moveBeside(tile: number, other: number, side: number): void {
    const { tiles } = this;
    const from = tiles.indexOf(tile);
    const beside = tiles.indexOf(other);
    const to = tile === other ? 0 : beside + side - (from < beside ? 1 : 0);
    const step = Math.sign(to - from);
    for (let at = from; at !== to; at += step) tiles[at] = tiles[at + step] as number;
    tiles[to] = tile;
  }
}

/** Two orders of the same tiles. At first the tiles stand in one row. */
export class SequencePair {
  readonly first: Order;
  readonly second: Order;

  constructor(count: number) {
    [this.first, this.second] = [new Order(count), new Order(count)];
  }

  copy(other: SequencePair): void {
    this.first.copy(other.first);
    this.second.copy(other.second);
  }
}
