import type { Point } from "../../../moldable/drawing.js";

/** The distance between two neighbouring spots of the grid. */
export const CELL = 8;

/** What a spot may be taken by. */
export const USE = { box: 1, nearBox: 2, text: 4, across: 8, upright: 16 } as const;

/** A line in either direction. */
export const ANY_LINE = USE.across | USE.upright;

/** A rectangle, from its top left corner. */
export interface Area {
  readonly at: Point;
  readonly width: number;
  readonly height: number;
}

/** Where a line may leave or reach a box. */
export interface Port {
  /** The spot on the box's outline. */
  readonly spot: number;
  /** The step that leads away from the box. */
  readonly outward: number;
  readonly cost: number;
}

const COST = { offCentre: 0.12, crowded: 5 };

/** Squared paper that knows what is drawn where. A spot is a number, and so is a step between spots. */
export class Grid {
  readonly columns: number;
  readonly size: number;
  private readonly uses: Uint8Array;

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL) + 1;
    this.size = this.columns * (Math.ceil(height / CELL) + 1);
    // The rim is closed, so that no step leaves the paper.
    this.uses = new Uint8Array(this.size).fill(USE.box);
    for (const spot of this.spotsIn({ at: [0, 0], width, height }, -CELL)) this.uses[spot] = 0;
  }

  /** Whether a spot has any of these uses. */
  has(spot: number, uses: number): boolean {
    return ((this.uses[spot] ?? USE.box) & uses) !== 0;
  }

  /** Gives some spots a use. */
  mark(spots: Iterable<number>, use: number): void {
    for (const spot of spots) this.uses[spot] = (this.uses[spot] ?? 0) | use;
  }

  /** Enters a box, whose corners lie on the grid. */
  addBox(box: Area): void {
    this.mark(this.spotsIn(box, 0), USE.box);
    this.mark(this.spotsIn(box, CELL), USE.nearBox);
  }

  /** Enters a line that runs through these spots. */
  addLine(spots: readonly number[]): void {
    spots.slice(1).forEach((spot, index) => {
      const before = spots[index] ?? spot;
      this.mark([before, spot], useOf(spot - before));
    });
  }

  /** The place of a spot. */
  pointOf(spot: number): Point {
    return [(spot % this.columns) * CELL, Math.floor(spot / this.columns) * CELL];
  }

  /** The spots in an area and in a margin around it. */
  spotsIn({ at: [x, y], width, height }: Area, margin: number): number[] {
    const spots: number[] = [];
    for (let row = Math.ceil((y - margin) / CELL); row * CELL <= y + height + margin; row++) {
      for (
        let column = Math.ceil((x - margin) / CELL);
        column * CELL <= x + width + margin;
        column++
      ) {
        spots.push(row * this.columns + column);
      }
    }
    return spots;
  }

  /** The free ports of a box. Those in the middle of a side, and far from other lines, cost least. */
  portsOf({ at: [x, y], width, height }: Area): Port[] {
    const { columns: down } = this;
    const [corner, wide, high] = [(y / CELL) * down + x / CELL, width / CELL, height / CELL];
    const side = (first: number, along: number, length: number, outward: number): Port[] =>
      Array.from({ length: length - 1 }, (_, index) => index + 1).flatMap((offset) => {
        const spot = first + offset * along;
        const isTaken = (aside: number, uses: number): boolean =>
          [-aside, aside].some((by) => this.has(spot + outward + by * along, uses));
        const taken = ANY_LINE | USE.text;
        if (
          isTaken(0, taken) ||
          isTaken(1, taken) ||
          this.has(spot + 2 * outward, taken | USE.nearBox)
        )
          return [];
        const crowding = [2, 3, 4].filter((aside) => isTaken(aside, taken)).length;
        return {
          spot,
          outward,
          cost: Math.abs(offset - length / 2) * COST.offCentre + crowding * COST.crowded,
        };
      });
    return [
      ...side(corner, 1, wide, -down),
      ...side(corner + high * down, 1, wide, down),
      ...side(corner, down, high, -1),
      ...side(corner + wide, down, high, 1),
    ];
  }
}

/** The use that a line makes of a spot when it takes this step. */
export function useOf(step: number): number {
  return Math.abs(step) === 1 ? USE.across : USE.upright;
}
