import type { Point } from "../../../moldable/drawing.js";
import type { Arrow } from "../../diagram.js";
import { drawArrow, drawLine, drawTether, isInheritance, trunkOf } from "../arrows.js";
import { placed, type Shape } from "../scene.js";
import { CELL, USE, type Area, type Grid, type Port } from "./grid.js";
import { Lettering, TEXT_MARGIN } from "./lettering.js";
import { findLine } from "./router.js";

const TRIES = 6;
const WRONG_SIDE = 14;
const SECOND_HEAD = 18;
const NEARBY = 12 * CELL;

/** Draws the arrows between placed boxes one by one, each with room for its words. */
export class Wiring {
  readonly lines: Shape[] = [];
  readonly words: Shape[] = [];
  /** The length of all lines. */
  ink = 0;
  private readonly trunks = new Map<string, Set<number>>();

  constructor(private readonly grid: Grid) {}

  /** Ties a note to its class, and tells whether there was room. */
  tether(note: Area, box: Area): boolean {
    const spots = findLine(
      this.grid,
      this.grid.portsOf(note),
      { ports: this.grid.portsOf(box) },
      new Set(),
    );
    if (spots) this.add(spots, [drawTether(this.cornersOf(spots))]);
    return spots !== undefined;
  }

  /** Draws an arrow, and tells whether there was room. A line with no room for words is shunned next time. */
  connect(arrow: Arrow, from: Area, to: Area): boolean {
    const shunned = new Set<number>();
    const trunk = isInheritance(arrow) && arrow.captions.length === 0 ? trunkOf(arrow) : undefined;
    const joins = trunk === undefined ? undefined : this.trunks.get(trunk);
    for (let tries = 0; tries < TRIES; tries++) {
      const [starts, ports] = this.portsFor(arrow, from, to, shunned);
      const dearer = ports.map((port) => ({
        ...port,
        cost: port.cost + (joins ? SECOND_HEAD : 0),
      }));
      const spots = findLine(this.grid, starts, { ports: dearer, joins }, shunned);
      if (!spots) return false;
      const route = this.cornersOf(spots);
      const words = new Lettering(this.grid, spots).wordsFor(arrow, route);
      if (!words) {
        const nearEnd = ports
          .map(({ spot }) => spot)
          .filter((spot) => tries > 1 && this.isNear(spot, spots.at(-1)));
        for (const spot of [...spots, ...nearEnd]) shunned.add(spot);
        continue;
      }
      this.add(
        spots,
        joins?.has(spots.at(-1) ?? 0) ? [drawLine(arrow, route)] : drawArrow(arrow, route),
      );
      for (const each of words) this.grid.mark(this.grid.spotsIn(each, TEXT_MARGIN), USE.text);
      this.words.push(...words.map((each) => placed(each, each.at)));
      if (trunk !== undefined)
        this.trunks.set(trunk, new Set([...(joins ?? []), ...spots.slice(2, -3)]));
      return true;
    }
    return false;
  }

  private add(spots: readonly number[], shapes: readonly Shape[]): void {
    this.grid.addLine(spots);
    this.lines.push(...shapes);
    this.ink += spots.length * CELL;
  }

  /** Inheritance likes to run upwards. A loop leaves by a side and comes back from above or below. */
  private portsFor(
    arrow: Arrow,
    from: Area,
    to: Area,
    shunned: ReadonlySet<number>,
  ): [Port[], Port[]] {
    const { columns: down } = this.grid;
    const starts = this.grid.portsOf(from);
    const ends = this.grid.portsOf(to).filter(({ spot }) => !shunned.has(spot));
    const isSideways = ({ outward }: Port): boolean => Math.abs(outward) === 1;
    if (from === to) return [starts.filter(isSideways), ends.filter((port) => !isSideways(port))];
    const facing = (ports: Port[], way: number): Port[] =>
      ports.map((port) =>
        port.outward === way ? port : { ...port, cost: port.cost + WRONG_SIDE },
      );
    return isInheritance(arrow) ? [facing(starts, -down), facing(ends, down)] : [starts, ends];
  }

  private isNear(spot: number, other = 0): boolean {
    const [[x, y], [otherX, otherY]] = [this.grid.pointOf(spot), this.grid.pointOf(other)];
    return Math.abs(x - otherX) + Math.abs(y - otherY) <= NEARBY;
  }

  private cornersOf(spots: readonly number[]): Point[] {
    const isStraight = (spot: number, index: number): boolean =>
      spot - (spots[index - 1] ?? NaN) === (spots[index + 1] ?? NaN) - spot;
    return spots
      .filter((spot, index) => !isStraight(spot, index))
      .map((spot) => this.grid.pointOf(spot));
  }
}
