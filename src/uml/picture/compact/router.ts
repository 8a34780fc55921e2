import { ANY_LINE, USE, useOf, type Grid, type Port } from "./grid.js";

/** In steps. All costs are rounded to tenths, so that a list for each cost can serve as the queue. */
const COST = { bend: 6, crossing: 14, besideLine: 1, shunned: 4 };
const TENTHS = 10;
const CLOSED = USE.box | USE.nearBox | USE.text;

/** Where a line may end: at a port of a box, or on a line that it may join. */
export interface Goal {
  readonly ports: readonly Port[];
  readonly joins?: ReadonlySet<number>;
}

/**
 * The cheapest line of upright and level pieces, as the spots that it passes, by Dijkstra's search.
 * It may cross other lines, but never runs along one. A state is a spot and a heading.
 */
export function findLine(
  grid: Grid,
  starts: readonly Port[],
  goal: Goal,
  shunned: ReadonlySet<number>,
): number[] | undefined {
  const steps = [1, grid.columns, -1, -grid.columns];
  const ends = new Map(goal.ports.map((port) => [port.spot + 2 * port.outward, port]));
  const costs = new Int32Array(grid.size * 4).fill(2 ** 30);
  const before = new Int32Array(grid.size * 4);
  const queue: (number[] | undefined)[] = [];
  const reach = (spot: number, heading: number, cost: number, from: number): void => {
    const state = spot * 4 + heading;
    if (cost >= (costs[state] ?? 0)) return;
    costs[state] = cost;
    before[state] = from;
    (queue[cost] ??= []).push(state);
  };
  const tenths = (cost: number): number => Math.round(cost * TENTHS);
  for (const { spot, outward, cost } of starts)
    reach(spot + 2 * outward, steps.indexOf(outward), tenths(cost), -1);

  let best: { cost: number; state: number; tail: number[] } | undefined;
  const finish = (cost: number, state: number, tail: number[]): void => {
    if (!best || cost < best.cost) best = { cost, state, tail };
  };
  for (let cost = 0; cost < queue.length && (!best || cost < best.cost); cost++) {
    for (const state of queue[cost] ?? []) {
      if (costs[state] !== cost) continue;
      const [spot, heading] = [state >> 2, state & 3];
      const end = ends.get(spot);
      if (end && steps[heading] !== end.outward) {
        const bend = steps[heading] === -end.outward ? 0 : COST.bend;
        finish(cost + tenths(end.cost + bend), state, [spot - end.outward, end.spot]);
      }
      for (let turn = 3; turn <= 5; turn++) {
        const onward = (heading + turn) & 3;
        const step = steps[onward] ?? 0;
        const [next, aside] = [spot + step, steps[(onward + 1) & 3] ?? 0];
        if (onward !== heading && grid.has(spot, ANY_LINE)) continue;
        if (grid.has(next, CLOSED | useOf(step))) continue;
        let price = onward === heading ? 1 : 1 + COST.bend;
        if (goal.joins?.has(next)) finish(cost + tenths(price), state, [next]);
        if (grid.has(next, ANY_LINE)) price += COST.crossing;
        if (grid.has(next + aside, useOf(step)) || grid.has(next - aside, useOf(step)))
          price += COST.besideLine;
        if (shunned.has(next)) price += COST.shunned;
        reach(next, onward, cost + tenths(price), state);
      }
    }
  }
  if (!best) return undefined;

  const states = [best.state];
  for (let state = before[best.state] ?? -1; state >= 0; state = before[state] ?? -1)
    states.unshift(state);
  const [first = 0] = states;
  const outward = steps[first & 3] ?? 0;
  return [
    (first >> 2) - 2 * outward,
    (first >> 2) - outward,
    ...states.map((state) => state >> 2),
    ...best.tail,
  ];
}
