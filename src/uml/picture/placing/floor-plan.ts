import { sumOf } from "../../../moldable/collections.js";
import type { Point } from "../../../moldable/drawing.js";
import { CELL, onGrid, type Size } from "../area.js";
import type { SequencePair } from "./sequence-pair.js";

const SWEEPS = 6;

/** Something to place, and the room that it wants on every side. */
export interface Tile extends Size {
  readonly margin: number;
}

/** Two tiles, by their indexes, that want to be close. */
export interface Tie {
  readonly from: number;
  readonly to: number;
  /** Where it is fastened, counted from the corner of each tile. */
  readonly start: Point;
  readonly end: Point;
  readonly weight: number;
  /** Whether `to` should stand above `from`, as a base class does. */
  readonly isUpward: boolean;
  /** The room for its words, if the tiles are side by side and if they are one above the other. */
  readonly gap: Point;
}

/** Where the tiles lie from left to right, or from top to bottom. */
export class Axis {
  readonly starts: Int32Array;
  /** For each two tiles, the least distance from the start of one to the start of the other. */
  private readonly spans: Int32Array;
  private readonly sizes: Int32Array;
  length = 0;

  constructor(
    private readonly index: 0 | 1,
    private readonly tiles: readonly Tile[],
    private readonly ties: readonly Tie[],
  ) {
    this.starts = new Int32Array(tiles.length);
    this.sizes = Int32Array.from(tiles, ({ width, height }) => (index === 0 ? width : height));
    this.spans = Int32Array.from(
      tiles.flatMap((one, at) =>
        tiles.map((other) => this.sizeOf(at) + onGrid(one.margin + other.margin)),
      ),
    );
    const widen = (one: number, other: number, gap: number): void => {
      const span = Math.max(this.span(one, other), this.sizeOf(one) + onGrid(gap));
      this.spans[one * tiles.length + other] = span;
    };
    for (const { from, to, gap } of ties) {
      widen(from, to, gap[index]);
      widen(to, from, gap[index]);
    }
  }

  startOf(tile: number): number {
    return this.starts[tile] as number;
  }

  sizeOf(tile: number): number {
    return this.sizes[tile] as number;
  }

  /** The least start of a tile that follows another. */
  after(other: number, tile: number): number {
    return this.startOf(other) + this.span(other, tile);
  }

  put(tile: number, start: number): void {
    this.starts[tile] = start;
    this.length = Math.max(this.length, start + this.sizeOf(tile));
  }

  /** Moves a tile towards what it is tied to, as far as the tiles in its way allow. */
  slide(tile: number, crosswise: Axis): void {
    const ties = this.ties.filter(({ from, to }) => from === tile || to === tile);
    let [least, most] = [0, this.length - this.sizeOf(tile)];
    for (const other of this.tiles.keys()) {
      if (crosswise.precedes(tile, other) || crosswise.precedes(other, tile)) continue;
      if (this.precedes(other, tile)) least = Math.max(least, this.after(other, tile));
      if (this.precedes(tile, other))
        most = Math.min(most, this.startOf(other) - this.span(tile, other));
    }
    const wishes = ties.map(({ from, to, start, end, weight, isUpward, gap }) => {
      const isRising = isUpward && this.index === 1;
      const offset = end[this.index] - start[this.index] + (isRising ? gap[1] : 0);
      const at = from === tile ? this.startOf(to) + offset : this.startOf(from) - offset;
      // A subtype never slides up past its base class, nor that down past its subtype.
      if (isRising && from === tile) least = Math.max(least, Math.min(at, this.startOf(tile)));
      if (isRising && to === tile) most = Math.min(most, Math.max(at, this.startOf(tile)));
      return { weight, at };
    });
    const wish = Math.round((medianOf(wishes) ?? this.startOf(tile)) / CELL) * CELL;
    this.starts[tile] = Math.max(least, Math.min(most, wish));
  }

  private precedes(one: number, other: number): boolean {
    return this.after(one, other) <= this.startOf(other);
  }

  private span(one: number, other: number): number {
    return this.spans[one * this.tiles.length + other] as number;
  }
}

/** The places of some tiles. */
export class FloorPlan {
  readonly x: Axis;
  readonly y: Axis;
  private readonly ranks: Int32Array;

  constructor(tiles: readonly Tile[], ties: readonly Tie[]) {
    [this.x, this.y] = [new Axis(0, tiles, ties), new Axis(1, tiles, ties)];
    this.ranks = new Int32Array(tiles.length);
  }

  /** Puts each tile as far up and to the left as a sequence pair allows. */
  pack(pair: SequencePair): void {
    const first = pair.first.tiles;
    const second = pair.second.tiles;
    const { x, y, ranks } = this;
    for (let rank = 0; rank < second.length; rank++) ranks[second[rank] as number] = rank;
    x.length = y.length = 0;
    for (let at = 0; at < first.length; at++) {
      const tile = first[at] as number;
      let left = 0;
      let top = 0;
      for (let earlier = 0; earlier < at; earlier++) {
        const other = first[earlier] as number;
        const isLeft = (ranks[other] as number) < (ranks[tile] as number);
        if (isLeft) left = Math.max(left, x.after(other, tile));
        else top = Math.max(top, y.after(other, tile));
      }
      x.put(tile, left);
      y.put(tile, top);
    }
  }

  /** Uses the slack to line tiles up with their neighbours, and gives the corner of each. */
  settle(): Point[] {
    const { x, y } = this;
    const tiles = [...this.ranks.keys()];
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const tile of tiles) x.slide(tile, y);
      for (const tile of tiles) y.slide(tile, x);
    }
    return tiles.map((tile) => [x.startOf(tile), y.startOf(tile)]);
  }
}

function medianOf(wishes: readonly { at: number; weight: number }[]): number | undefined {
  let rest = sumOf(wishes, ({ weight }) => weight) / 2;
  return wishes.toSorted((a, b) => a.at - b.at).find(({ weight }) => (rest -= weight) <= 0)?.at;
}
