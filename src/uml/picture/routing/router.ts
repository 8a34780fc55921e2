import { BucketQueue } from "./bucket-queue.js";
import { ANY_LINE, USE, useOf, type Grid, type Port } from "./grid.js";

/** Costs are whole numbers, as the queue needs them. */
const STEP = 4;
const COST = {
  bend: 10 * STEP,
  crossing: 24 * STEP,
  frame: 5 * STEP,
  besideLine: 1 * STEP,
  beforePort: 0.25 * STEP,
  nearJoin: 14 * STEP,
  throughText: 60 * STEP,
  avoided: 4 * STEP,
};
const CLOSED = USE.box | USE.nearBox;

/** A line that is looked for. */
export interface Search {
  readonly starts: readonly Port[];
  readonly ends: readonly Port[];
  /** The spots of a line that it may join, instead of reaching an end. */
  readonly joins: ReadonlySet<number>;
  readonly avoided: ReadonlySet<number>;
  /** A factor on the estimate of what is left. Above 1 the search is quicker, and its line worse. */
  readonly heuristicWeight: number;
  /** The most states to visit. */
  readonly work: number;
}

/** Finds cheap lines of upright and level pieces. A line may cross another, but never runs along one. */
export class Router {
  /** The states that all searches have visited. */
  work = 0;
  // The searches share these, as they are large.
  private readonly costs: Int32Array;
  private readonly before: Int32Array;

  constructor(private readonly grid: Grid) {
    this.costs = new Int32Array(grid.size * 4);
    this.before = new Int32Array(grid.size * 4);
  }

  /** The spots that the line passes, or nothing if none is found. */
  find(search: Search): number[] | undefined {
    if (search.ends.length === 0 && search.joins.size === 0) return undefined;
    const star = new AStar(this.grid, this.costs, this.before, search);
    const limit = this.work + search.work;
    while (this.work < limit && star.visitNext()) this.work++;
    return star.finish();
  }
}

/** One A* search, whose states are a spot and a heading. */
class AStar {
  private readonly steps: readonly number[];
  /** The ends, by the spot in front of each. */
  private readonly exits: ReadonlyMap<number, Port>;
  /** The columns and rows of the rectangle that holds all goals. */
  private readonly goals: Readonly<Record<"left" | "right" | "top" | "bottom", number>>;
  private readonly queue = new BucketQueue();
  private readonly reached: number[] = [];
  private best = { cost: Infinity, state: -1, tail: [] as number[] };

  constructor(
    private readonly grid: Grid,
    /** The cost of reaching each state, from 1 up; negative once it is visited, and 0 if not reached. */
    private readonly costs: Int32Array,
    private readonly before: Int32Array,
    private readonly search: Search,
  ) {
    const { columns } = grid;
    this.steps = [1, columns, -1, -columns];
    this.exits = new Map(search.ends.map((port) => [port.spot + 2 * port.outward, port]));
    const goals = [...this.exits.keys(), ...search.joins];
    const [xs, ys] = [goals.map((at) => at % columns), goals.map((at) => Math.floor(at / columns))];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    this.goals = { left, right, top: Math.min(...ys), bottom: Math.max(...ys) };
    for (const { spot, outward, cost } of search.starts)
      this.reach(spot + 2 * outward, this.steps.indexOf(outward), 1 + Math.round(cost * STEP), -1);
  }

  /** Visits the most promising state, and tells whether there was one that could better the line. */
  visitNext(): boolean {
    const { costs, queue } = this;
    let state: number;
    do state = queue.takeBelow(this.best.cost);
    while (state >= 0 && (costs[state] as number) < 0);
    if (state < 0) return false;
    const cost = costs[state] as number;
    costs[state] = -1;
    if (this.grid.has(state >> 2, USE.beforePort)) this.tryExit(state, cost);
    this.goOn(state, cost);
    return true;
  }

  /** The best line so far. The shared costs are left clean for the next search. */
  finish(): number[] | undefined {
    const { state, tail } = this.best;
    for (const each of this.reached) this.costs[each] = 0;
    return state < 0 ? undefined : [...this.wayTo(state), ...tail];
  }

  private tryExit(state: number, cost: number): void {
    const spot = state >> 2;
    const step = this.steps[state & 3];
    const exit = this.exits.get(spot);
    if (!exit || step === exit.outward) return;
    const isStraight = step === -exit.outward;
    if (!isStraight && this.grid.has(spot, ANY_LINE)) return;
    const total = cost + exit.cost * STEP + (isStraight ? 0 : this.costOfBend(spot));
    if (total < this.best.cost)
      this.best = { cost: total, state, tail: [spot - exit.outward, exit.spot] };
  }

  /** Reaches the spots to the left, ahead and to the right. */
  private goOn(state: number, cost: number): void {
    const { grid, steps } = this;
    const { joins, avoided } = this.search;
    const spot = state >> 2;
    const heading = state & 3;
    const mayBend = !grid.has(spot, ANY_LINE);
    for (let turn = 3; turn <= 5; turn++) {
      const onward = (heading + turn) & 3;
      const step = steps[onward] as number;
      const next = spot + step;
      if ((onward !== heading && !mayBend) || grid.has(next, CLOSED | useOf(step))) continue;
      const total = cost + STEP + (onward === heading ? 0 : this.costOfBend(spot));
      if (total < this.best.cost && joins.has(next))
        this.best = { cost: total, state, tail: [next] };
      const dislike = avoided.has(next) ? COST.avoided : 0;
      this.reach(next, onward, total + this.costOfEntering(next, onward) + dislike, state);
    }
  }

  private reach(spot: number, heading: number, cost: number, from: number): void {
    const { costs } = this;
    const state = spot * 4 + heading;
    if (costs[state] === 0) this.reached.push(state);
    else if (cost >= (costs[state] as number)) return;
    costs[state] = cost;
    this.before[state] = from;
    this.queue.add(state, cost + this.estimate(spot));
  }

  private costOfBend(spot: number): number {
    return COST.bend + (this.grid.has(spot, USE.nearLine) ? COST.nearJoin : 0);
  }

  private costOfEntering(spot: number, heading: number): number {
    const { grid, steps } = this;
    const uses = grid.usesOf(spot);
    if (uses === 0) return 0;
    const along = useOf(steps[heading] as number);
    const aside = steps[(heading + 1) & 3] as number;
    return (
      (uses & USE.frame ? COST.frame : uses & ANY_LINE ? COST.crossing : 0) +
      (uses & USE.text ? COST.throughText : 0) +
      (uses & USE.nearCorner ? COST.nearJoin : 0) +
      (uses & USE.beforePort ? COST.beforePort : 0) +
      (grid.has(spot + aside, along) || grid.has(spot - aside, along) ? COST.besideLine : 0)
    );
  }

  /** About the cost from a spot to the nearest goal. */
  private estimate(spot: number): number {
    const { columns } = this.grid;
    const { left, right, top, bottom } = this.goals;
    const x = spot % columns;
    const y = (spot - x) / columns;
    const across = Math.max(left - x, x - right, 0);
    const down = Math.max(top - y, y - bottom, 0);
    const bend = across && down ? COST.bend : 0;
    return Math.floor((across + down) * STEP * this.search.heuristicWeight) + bend;
  }

  /** The spots from the port at which a search began to one of its states. */
  private wayTo(last: number): number[] {
    const states: number[] = [];
    for (let state = last; state >= 0; state = this.before[state] as number) states.push(state);
    const first = states.at(-1) as number;
    const [spot, outward] = [first >> 2, this.steps[first & 3] as number];
    return [spot - 2 * outward, spot - outward, ...states.reverse().map((state) => state >> 2)];
  }
}
