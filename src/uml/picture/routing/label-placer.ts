import type { Point } from "../../../moldable/drawing.js";
import type { Arrow } from "../../diagram.js";
import { isInheritance } from "../../model.js";
import { clearOf, overlap, type Area } from "../area.js";
import { drawCaptions, drawMultiplicity, type Label } from "../arrows.js";
import type { Line } from "../graph.js";
import type { Figure } from "../scene.js";
import { ANY_LINE, cornersOf, USE, type Grid } from "./grid.js";
import type { Wire } from "./wiring.js";

/** The room that is kept free around labels. */
export const TEXT_MARGIN = 2;

/** A label more than this many steps from its end of a line is no longer seen to belong there. */
const REACH = 60;

const MAX_STRAIGHT_LINES = 20;

/** A label, and the spots of its own line that it may hide. */
interface Candidate {
  readonly label: Label;
  readonly mayCover?: (spot: number) => boolean;
}

/**
 * The last resort: labels that a box or other labels would cover step aside. Where many lines run
 * straight, there are too many labels to keep apart, so they only keep off the boxes.
 */
export function withLabelsUncovered(wires: readonly Wire[], boxes: readonly Area[]): Wire[] {
  const taken = [...boxes];
  const isCrowded = wires.filter(({ flaw }) => flaw === "straight").length > MAX_STRAIGHT_LINES;
  const uncovered = (label: Label): Label => {
    const isCovered = taken.some((other) => overlap(other, label));
    const free = isCovered ? clearOf(label, taken, TEXT_MARGIN) : label;
    if (!isCrowded) taken.push(free);
    return free;
  };
  return wires.map((wire) => ({ ...wire, labels: wire.labels.map(uncovered) }));
}

/** Finds places for the labels of one line that is not yet on the grid. */
export class LabelPlacer {
  readonly labels: Label[] = [];
  /** How many spots of other things the labels cover, and of other labels the line. */
  clashes: number;
  private readonly taken: Set<number>;

  constructor(
    private readonly grid: Grid,
    line: Line,
    spots: readonly number[],
  ) {
    this.taken = new Set(spots);
    this.clashes = spots.filter((spot) => grid.has(spot, USE.text)).length;
    const ends = [{ arrow: line as Arrow, way: spots }];
    if (line.back) ends.push({ arrow: line.back, way: spots.toReversed() });
    for (const { arrow, way } of ends) {
      const route = cornersOf(way).map((spot) => grid.pointOf(spot));
      this.choose(drawMultiplicity(arrow, route).map((label) => ({ label })));
    }
    for (const { arrow, way } of ends.filter((each) => each.arrow.captions.length > 0)) {
      // On a line that runs both ways, each role keeps to the half at its own end.
      const first = line.back ? Math.floor(way.length / 2) : 1;
      const shaft = way.slice(line.back || line.composition ? 2 : 1, isInheritance(line) ? -3 : -2);
      this.choose(this.along(drawCaptions(arrow), way.slice(first).slice(-REACH), new Set(shaft)));
    }
  }

  /** Takes the first candidate that is free, or else the one that covers least. */
  private choose(candidates: Iterable<Candidate>): void {
    const { grid, taken } = this;
    let best: { label: Label; spots: number[]; clashes: number } | undefined;
    for (const { label, mayCover } of candidates) {
      const spots = grid.spotsIn(label, TEXT_MARGIN);
      // A role on top of its own multiplicity would hide it, which is worse than to touch a line.
      let clashes = this.labels.some((own) => overlap(own, label)) ? spots.length : 0;
      for (const spot of spots) {
        if (grid.has(spot, USE.box | USE.text)) clashes += 4;
        else if (grid.has(spot, ANY_LINE) || (taken.has(spot) && !mayCover?.(spot))) clashes++;
      }
      if (!best || clashes < best.clashes) best = { label, spots, clashes };
      if (clashes === 0) break;
    }
    if (!best) return;
    this.labels.push(best.label);
    this.clashes += best.clashes;
    for (const spot of best.spots) taken.add(spot);
  }

  /** The places along a way, from its end backwards. On the line is clearer than beside it. */
  private *along(
    figure: Figure,
    way: readonly number[],
    shaft: ReadonlySet<number>,
  ): Generator<Candidate> {
    const { grid, labels } = this;
    const { width, height } = figure;
    const lettered = new Set(labels.flatMap((label) => grid.spotsIn(label, TEXT_MARGIN)));
    for (const sides of [[0], [-1, 1]]) {
      for (let index = way.length - 2; index >= 0; index--) {
        const [spot = 0, next = 0] = way.slice(index, index + 2);
        const [x, y] = grid.pointOf(spot);
        const isLevel = Math.abs(next - spot) === 1;
        const mayCover = (other: number): boolean =>
          shaft.has(other) &&
          !lettered.has(other) &&
          (isLevel ? grid.pointOf(other)[1] === y : grid.pointOf(other)[0] === x);
        for (const side of sides) {
          const shift = side * ((isLevel ? height : width) / 2 + TEXT_MARGIN + 1);
          const [across, down] = isLevel ? [0, shift] : [shift, 0];
          const at: Point = [x - width / 2 + across, y - height / 2 + down];
          yield { label: { ...figure, at }, mayCover };
        }
      }
    }
  }
}
