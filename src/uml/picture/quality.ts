// What makes lines hard to follow, counted. The layout chooses by it, and the benchmark prints it.
import { sumOf } from "../../moldable/collections.js";
import type { Point } from "../../moldable/drawing.js";
import { isInheritance } from "../model.js";
import { CELL, distance } from "./area.js";
import { trunkOf } from "./arrows.js";
import type { Wire } from "./routing/wiring.js";

/** Counts over the lines of a picture. */
export interface Quality {
  readonly crossings: number;
  readonly bends: number;
  /** Corners so close to a corner of an unrelated line that the two seem to meet. */
  readonly nearJoins: number;
  /** Lines of inheritance whose base class is not above the subtype. */
  readonly upsideDown: number;
  readonly length: number;
}

type Piece = readonly [Point, Point];

/** The points of a wire that no other wire draws. */
export function ownRouteOf({ route, ownPoints }: Wire): readonly Point[] {
  return route.slice(0, ownPoints);
}

/** The counts for some wires. */
export function qualityOf(wires: readonly Wire[]): Quality {
  const routes = wires.map(ownRouteOf);
  const pieces = routes.flatMap((route) =>
    route.slice(1).map((point, index): Piece => [route[index] as Point, point]),
  );
  const corners = wires.flatMap((wire) => {
    const owner = isInheritance(wire.line) ? trunkOf(wire.line) : wire;
    return ownRouteOf(wire)
      .slice(1, -1)
      .map((at) => ({ at, owner }));
  });
  const rises = ({ route }: Wire): boolean => (route[0]?.[1] ?? 0) > (route.at(-1)?.[1] ?? 0);
  return {
    crossings: countPairs(pieces, (a, b) => separates(a, b) && separates(b, a)),
    bends: corners.length,
    nearJoins: countPairs(corners, (a, b) => a.owner !== b.owner && isNear(a.at, b.at)),
    upsideDown: wires.filter((wire) => isInheritance(wire.line) && !rises(wire)).length,
    length: sumOf(pieces, (piece) => distance(...piece)),
  };
}

function countPairs<Item>(items: readonly Item[], holds: (a: Item, b: Item) => boolean): number {
  let count = 0;
  items.forEach((item, index) => {
    for (let other = 0; other < index; other++) if (holds(item, items[other] as Item)) count++;
  });
  return count;
}

function isNear(one: Point, other: Point): boolean {
  return Math.abs(one[0] - other[0]) <= CELL && Math.abs(one[1] - other[1]) <= CELL;
}

function separates(line: Piece, piece: Piece): boolean {
  return sideOf(line, piece[0]) * sideOf(line, piece[1]) < 0;
}

function sideOf({ 0: from, 1: to }: Piece, point: Point): number {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}
