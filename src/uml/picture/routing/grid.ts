import type { Point } from "../../../moldable/drawing.js";
import { CELL, type Area } from "../area.js";

/** What a spot may be taken by, or be near to. */
export const USE = {
  box: 1,
  nearBox: 2,
  text: 4,
  across: 8,
  upright: 16,
  nearCorner: 32,
  nearLine: 64,
  beforePort: 128,
  frame: 256,
} as const;

/** A line in either direction. */
export const ANY_LINE = USE.across | USE.upright;

/** Where a line may leave or reach a box. */
export interface Port {
  /** The spot on the box's outline. */
  readonly spot: number;
  /** The step that leads away from the box. */
  readonly outward: number;
  /** In steps. */
  readonly cost: number;
}

const COST = { offCentre: 0.15, atCorner: 4, crowded: 5, crossing: 30 };

/** Squared paper that knows what is drawn where. A spot is a number, and so is a step between spots. */
export class Grid {
  readonly columns: number;
  readonly size: number;
  private readonly uses: Uint16Array;

  constructor(private readonly paper: Area) {
    this.columns = cellsIn(paper.width) + 1;
    const rows = cellsIn(paper.height) + 1;
    this.size = this.columns * rows;
    // The rim is closed, so that no step leaves the paper.
    this.uses = new Uint16Array(this.size).fill(USE.box);
    for (let row = 1; row < rows - 1; row++)
      this.uses.fill(0, row * this.columns + 1, (row + 1) * this.columns - 1);
  }

  /** All the uses of a spot. */
  usesOf(spot: number): number {
    return this.uses[spot] ?? USE.box;
  }

  /** Whether a spot has any of these uses. */
  has(spot: number, uses: number): boolean {
    return (this.usesOf(spot) & uses) !== 0;
  }

  /** Gives some spots a use. */
  mark(spots: readonly number[], use: number): void {
    for (const spot of spots) this.uses[spot] = this.usesOf(spot) | use;
  }

  /** Enters a box. */
  addBox(box: Area): void {
    const { columns, uses } = this;
    const [corner, wide, high] = [this.spotAt(box.at), cellsIn(box.width), cellsIn(box.height)];
    // A box has many spots, so no list is made of them.
    [USE.box, USE.nearBox, USE.beforePort].forEach((use, margin) => {
      for (let row = -margin; row <= high + margin; row++) {
        const left = corner + row * columns;
        for (let spot = left - margin; spot <= left + wide + margin; spot++)
          uses[spot] = (uses[spot] as number) | use;
      }
    });
  }

  /** Enters the frame of a package. Lines may cross it, but not run along it. */
  addFrame({ at: [left, top], width, height }: Area): void {
    for (const y of [top, top + height])
      this.mark(this.spotsIn({ at: [left, y], width, height: 0 }, 0), USE.frame | USE.across);
    for (const x of [left, left + width])
      this.mark(this.spotsIn({ at: [x, top], width: 0, height }, 0), USE.frame | USE.upright);
  }

  /** Enters a line that runs through these spots. */
  addLine(spots: readonly number[]): void {
    const around = (spot: number): number[] =>
      [spot - this.columns, spot, spot + this.columns].flatMap((each) => [
        each - 1,
        each,
        each + 1,
      ]);
    spots.slice(1).forEach((spot, index) => {
      const before = spots[index] ?? spot;
      const aside = useOf(spot - before) === USE.across ? this.columns : 1;
      this.mark([before, spot], useOf(spot - before));
      this.mark([spot - aside, spot + aside], USE.nearLine);
    });
    this.mark(cornersOf(spots).flatMap(around), USE.nearCorner | USE.nearLine);
  }

  /** The place of a spot. */
  pointOf(spot: number): Point {
    const [left, top] = this.paper.at;
    return [left + (spot % this.columns) * CELL, top + Math.floor(spot / this.columns) * CELL];
  }

  /** The spot at a place, or else the next one to the right and below. */
  spotAt([x, y]: Point): number {
    const [left, top] = this.paper.at;
    return cellsIn(y - top) * this.columns + cellsIn(x - left);
  }

  /** The spots in an area and in a margin around it, row by row. */
  spotsIn({ at: [x, y], width, height }: Area, margin: number): number[] {
    const count = (start: number, length: number): number =>
      Math.floor((start + length + margin) / CELL) - Math.ceil((start - margin) / CELL) + 1;
    const first = this.spotAt([x - margin, y - margin]);
    const [columns, rows] = [count(x, width), count(y, height)];
    const spots: number[] = [];
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++)
        spots.push(first + row * this.columns + column);
    return spots;
  }

  /** The free ports of a box. Those in the middle of a side, and far from other lines, cost least. */
  portsOf({ at, width, height }: Area): Port[] {
    const { columns: down } = this;
    const [corner, wide, high] = [this.spotAt(at), cellsIn(width), cellsIn(height)];
    const ports: Port[] = [];
    const addSide = (first: number, along: number, length: number, outward: number): void => {
      for (let offset = 1; offset < length; offset++) {
        const spot = first + offset * along;
        const cost = this.costOfPort(spot, outward, along);
        const offCentre = Math.abs(offset - length / 2) * COST.offCentre;
        const atCorner = offset === 1 || offset === length - 1 ? COST.atCorner : 0;
        if (cost < Infinity) ports.push({ spot, outward, cost: cost + offCentre + atCorner });
      }
    };
    addSide(corner, 1, wide, -down);
    addSide(corner + high * down, 1, wide, down);
    addSide(corner, down, high, -1);
    addSide(corner + wide, down, high, 1);
    return ports;
  }

  private costOfPort(spot: number, outward: number, along: number): number {
    const [near, far] = [spot + outward, spot + 2 * outward];
    const isTaken = (aside: number): boolean =>
      this.has(near - aside * along, ANY_LINE | USE.text) ||
      this.has(near + aside * along, ANY_LINE | USE.text);
    if (isTaken(0) || isTaken(1) || this.has(far, USE.text | USE.nearBox | useOf(outward)))
      return Infinity;
    const crowding = [2, 3, 4].filter(isTaken).length * COST.crowded;
    return crowding + (this.has(far, ANY_LINE | USE.nearCorner) ? COST.crossing : 0);
  }
}

/** The cells that cover a length. As an integer of 32 bits it keeps all sums of spots quick. */
function cellsIn(length: number): number {
  return Math.ceil(length / CELL) | 0;
}

/** The use that a line makes of a spot when it takes this step. */
export function useOf(step: number): number {
  return Math.abs(step) === 1 ? USE.across : USE.upright;
}

/** The spots at which a line begins, bends and ends. */
export function cornersOf(spots: readonly number[]): number[] {
  return spots.filter(
    (spot, index) => spot - (spots[index - 1] ?? NaN) !== (spots[index + 1] ?? NaN) - spot,
  );
}
