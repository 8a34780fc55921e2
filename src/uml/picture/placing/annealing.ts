// Simulated annealing looks for a floor plan that fits the page and keeps the lines short.
import { sumOf } from "../../../moldable/collections.js";
import type { Point } from "../../../moldable/drawing.js";
import { longSideAt, longSideFor, pointsForArea, READABLE_POINTS } from "../page.js";
import { FloorPlan, type Tie, type Tile } from "./floor-plan.js";
import { SequencePair } from "./sequence-pair.js";

/** All costs are counted as lengths of line. Those of size grow with the number of ties. */
const COST = {
  crossing: 300,
  upsideDown: 900,
  obstacle: 120,
  area: 0.1,
  /** Paper can be turned, but a screen is always wider than high. */
  upright: 0.035,
  smallPrint: 0.25,
  unreadable: 0.5,
};
const TEMPERATURE = { first: 700, last: 12 };
const STEPS_FOR_A_PAIR = 70;
/** Beyond this many ties, crossings are too dear to count and too many to avoid. */
const MAX_TIES_UNTANGLED = 120;
/** The title and the key take some of the page, and so do the lines around the outermost boxes. */
const TRIM = 50;
/** No floor plan is tighter than this many times the area of its tiles. */
const SLACK = 1.25;
const SIDE = { large: longSideAt(10) - TRIM, readable: longSideAt(READABLE_POINTS) - TRIM };

/** Places tiles. The same seed always gives the same places. */
export class Annealing {
  private readonly plan: FloorPlan;
  /** For each tie, the x and y of its start and of its end. */
  private readonly ends: Float64Array;
  private readonly untangled: number;
  /** Crowding is worth its crossings only if it may bring the print up to a readable size. */
  private readonly mayFit: boolean;

  constructor(
    private readonly tiles: readonly Tile[],
    private readonly ties: readonly Tie[],
    private seed: number,
  ) {
    this.plan = new FloorPlan(tiles, ties);
    this.ends = new Float64Array(4 * ties.length);
    const area = sumOf(tiles, ({ width, height, margin }) => (width + margin) * (height + margin));
    this.mayFit = pointsForArea(area * SLACK) >= READABLE_POINTS;
    this.untangled = ties.length > MAX_TIES_UNTANGLED ? 0 : ties.length;
  }

  /** The corner of each tile. `work` is about the number of pairs that may be compared. */
  place(work: number): Point[] {
    const pairs = this.tiles.length ** 2;
    const workOfStep = 40 + pairs / 2 + 2 * this.ties.length + this.untangled ** 2 / 10;
    const steps = Math.min(STEPS_FOR_A_PAIR * (pairs - 1), work / workOfStep);
    this.plan.pack(this.anneal(steps));
    return this.plan.settle();
  }

  /** The cheapest pair that is met. The lower the temperature, the less a step may make it worse. */
  private anneal(steps: number): SequencePair {
    const inOrder = (): SequencePair => new SequencePair(this.tiles.length);
    const [pair, next, best] = [inOrder(), inOrder(), inOrder()];
    let cost = this.costOf(pair, Infinity);
    let least = cost;
    for (let step = 0; step < steps; step++) {
      const temperature =
        TEMPERATURE.first * (TEMPERATURE.last / TEMPERATURE.first) ** (step / steps);
      const tolerable = cost - temperature * Math.log(this.random());
      next.copy(pair);
      this.perturb(next);
      const nextCost = this.costOf(next, tolerable);
      if (nextCost > tolerable) continue;
      pair.copy(next);
      cost = nextCost;
      if (cost < least) best.copy(pair);
      least = Math.min(least, cost);
    }
    return best;
  }

  /** Swaps two tiles, or moves one next to another in one or both orders. */
  private perturb({ first, second }: SequencePair): void {
    const tie = this.random() < 0.3 ? this.ties[this.pick(this.ties.length)] : undefined;
    const from = tie?.from ?? this.pick(this.tiles.length);
    const to = tie?.to ?? this.pick(this.tiles.length);
    const one = this.pick(2) ? from : to;
    const other = one === from ? to : from;
    const way = this.random();
    if (way < 0.2) {
      first.swap(one, other);
      second.swap(one, other);
      return;
    }
    if (way < 0.8) first.moveBeside(one, other, this.pick(2));
    if (way < 0.6 || way >= 0.8) second.moveBeside(one, other, this.pick(2));
  }

  /** Counting stops once the cost is past `enough`. */
  private costOf(pair: SequencePair, enough: number): number {
    const { plan, ties, ends } = this;
    const { x, y } = plan;
    plan.pack(pair);
    const side = longSideFor(x.length, y.length);
    const bulk =
      COST.area * (side + Math.sqrt(x.length * y.length)) +
      (y.length > x.length ? COST.upright * side : 0) +
      COST.smallPrint * Math.max(0, side - SIDE.large) +
      (this.mayFit ? COST.unreadable * Math.max(0, side - SIDE.readable) : 0);
    let cost = bulk * (6 + ties.length);
    for (let at = 0; at < ties.length && cost <= enough; at++) {
      const { from, to, start, end, weight, isUpward } = ties[at] as Tie;
      const left = (ends[4 * at] = x.startOf(from) + start[0]);
      const top = (ends[4 * at + 1] = y.startOf(from) + start[1]);
      const across = (ends[4 * at + 2] = x.startOf(to) + end[0]) - left;
      const rise = top - (ends[4 * at + 3] = y.startOf(to) + end[1]);
      cost += weight * (Math.abs(across) * (isUpward ? 0.5 : 1) + Math.abs(rise));
      if (!isUpward) continue;
      if (rise < 24) cost += weight * (COST.upsideDown - rise);
      else if (this.isObstructed(at)) cost += weight * COST.obstacle;
    }
    for (let tie = 1; tie < this.untangled && cost <= enough; tie++)
      cost += COST.crossing * this.crossingsWithEarlier(tie);
    return cost;
  }

  /** Whether a tile stands right below a base class, between it and its subtypes. */
  private isObstructed(tie: number): boolean {
    const { plan, tiles, ends } = this;
    const bottom = ends[4 * tie + 1] as number;
    const x = ends[4 * tie + 2] as number;
    const top = ends[4 * tie + 3] as number;
    for (let tile = 0; tile < tiles.length; tile++) {
      const y = plan.y.startOf(tile);
      if (y < top || y >= bottom - 32) continue;
      const left = plan.x.startOf(tile);
      if (left <= x && x <= left + plan.x.sizeOf(tile)) return true;
    }
    return false;
  }

  /** Two ties cross if the ends of each lie on opposite sides of the other. */
  private crossingsWithEarlier(tie: number): number {
    const { ends } = this;
    const x = ends[4 * tie] as number;
    const y = ends[4 * tie + 1] as number;
    const across = (ends[4 * tie + 2] as number) - x;
    const down = (ends[4 * tie + 3] as number) - y;
    let crossings = 0;
    for (let at = 0; at < 4 * tie; at += 4) {
      // The ends of the other tie, counted from the start of this one.
      const fromX = (ends[at] as number) - x;
      const fromY = (ends[at + 1] as number) - y;
      const toX = (ends[at + 2] as number) - x;
      const toY = (ends[at + 3] as number) - y;
      const sideOfFrom = across * fromY - down * fromX;
      const sideOfTo = across * toY - down * toX;
      const sideOfStart = fromX * toY - fromY * toX;
      const sideOfEnd = sideOfStart + sideOfFrom - sideOfTo;
      crossings += Number(sideOfFrom * sideOfTo < 0) & Number(sideOfStart * sideOfEnd < 0);
    }
    return crossings;
  }

  private pick(count: number): number {
    return Math.floor(this.random() * count);
  }

  /** The minimal standard generator of Park and Miller: above 0 and below 1. */
  private random(): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed / 2_147_483_647;
  }
}
