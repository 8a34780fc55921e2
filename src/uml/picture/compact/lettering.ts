import type { Point } from "../../../moldable/drawing.js";
import type { Arrow } from "../../diagram.js";
import { drawCaptions, drawMultiplicity, type Label } from "../arrows.js";
import type { Figure } from "../scene.js";
import { ANY_LINE, USE, type Grid } from "./grid.js";

/** The room that is kept free around words. */
export const TEXT_MARGIN = 2;

const SPOTS_OF_A_HEAD = 3;

/** Finds free places for the words of one line that is not yet on the grid. */
export class Lettering {
  private readonly taken: Set<number>;

  constructor(
    private readonly grid: Grid,
    private readonly spots: readonly number[],
  ) {
    this.taken = new Set(spots);
  }

  /** The multiplicity and the captions at their places, or nothing if one of them finds none. */
  wordsFor(arrow: Arrow, route: readonly Point[]): Label[] | undefined {
    const multiplicity = drawMultiplicity(arrow, route).find((label) => this.isFree(label));
    if (arrow.multiplicity && !multiplicity) return undefined;
    const words = multiplicity ? [multiplicity] : [];
    if (arrow.captions.length === 0) return words;

    for (const spot of words.flatMap((label) => this.grid.spotsIn(label, TEXT_MARGIN)))
      this.taken.add(spot);
    const captions = drawCaptions(arrow);
    // On the line is clearer than beside it.
    const label = this.along(captions, [0]) ?? this.along(captions, [-1, 1]);
    return label && [...words, label];
  }

  /** The free place nearest to the head, on one of these sides of the line. Side 0 is on it. */
  private along(figure: Figure, sides: readonly number[]): Label | undefined {
    const { grid, spots } = this;
    const { width, height } = figure;
    const shaft = new Set(spots.slice(1, -SPOTS_OF_A_HEAD));
    for (let index = spots.length - 2; index > 0; index--) {
      const [spot = 0, next = 0] = spots.slice(index, index + 2);
      const [x, y] = grid.pointOf(spot);
      const isLevel = Math.abs(next - spot) === 1;
      const isOnThisPiece = (other: number): boolean =>
        shaft.has(other) && (isLevel ? grid.pointOf(other)[1] === y : grid.pointOf(other)[0] === x);
      for (const side of sides) {
        const shift = side * ((isLevel ? height : width) / 2 + TEXT_MARGIN + 1);
        const at: Point = [
          x - width / 2 + (isLevel ? 0 : shift),
          y - height / 2 + (isLevel ? shift : 0),
        ];
        if (this.isFree({ ...figure, at }, isOnThisPiece)) return { ...figure, at };
      }
    }
    return undefined;
  }

  private isFree(label: Label, mayCover?: (spot: number) => boolean): boolean {
    return this.grid
      .spotsIn(label, TEXT_MARGIN)
      .every(
        (spot) =>
          !this.grid.has(spot, USE.box | USE.text | ANY_LINE) &&
          (!this.taken.has(spot) || mayCover?.(spot)),
      );
  }
}
