import type { Point } from "../../moldable/drawing.js";

/** The distance between neighbouring spots of the grid on which boxes and lines lie. */
export const CELL = 8;

/** The room that something takes. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, from its top left corner. */
export interface Area extends Size {
  readonly at: Point;
}

/** A length rounded up to the grid, or to a coarser one. */
export function onGrid(length: number, unit = CELL): number {
  return Math.ceil(length / unit) * unit;
}

/** The middle of an area. */
export function centreOf({ at: [x, y], width, height }: Area): Point {
  return [x + width / 2, y + height / 2];
}

/** Something, moved by an offset. */
export function moved<Thing extends Area>(thing: Thing, [x, y]: Point): Thing {
  return { ...thing, at: [thing.at[0] + x, thing.at[1] + y] };
}

/** The smallest area that holds some others, with a margin. */
export function around(areas: readonly Area[], margin = 0): Area {
  let [left, top, right, bottom] = areas.length > 0 ? [1e9, 1e9, -1e9, -1e9] : [0, 0, 0, 0];
  for (const { at, width, height } of areas) {
    [left, top] = [Math.min(left, at[0] - margin), Math.min(top, at[1] - margin)];
    right = Math.max(right, at[0] + width + margin);
    bottom = Math.max(bottom, at[1] + height + margin);
  }
  return { at: [left, top], width: right - left, height: bottom - top };
}

/** Whether two areas are closer than a gap. */
export function overlap(one: Area, other: Area, gap = 0): boolean {
  const endsBefore = (a: Area, b: Area): boolean =>
    a.at[0] + a.width + gap <= b.at[0] || a.at[1] + a.height + gap <= b.at[1];
  return !endsBefore(one, other) && !endsBefore(other, one);
}

/** Something, moved the least way that leaves a gap between it and each of some others. */
export function clearOf<Thing extends Area>(
  thing: Thing,
  others: readonly Area[],
  gap: number,
): Thing {
  const places = [thing.at];
  const seen = new Set<string>();
  // The place beyond the outermost of the others is always free, so this ends.
  for (;;) {
    const at = places.shift() as Point;
    const moved = { ...thing, at };
    // Half a unit of slack, so that rounding cannot put it back in the way of the same area.
    const blocker = others.find((other) => overlap(other, moved, gap - 0.5));
    if (!blocker) return moved;
    const [[x, y], [left, top]] = [at, blocker.at];
    const beside: Point[] = [
      [left - gap - thing.width, y],
      [left + blocker.width + gap, y],
      [x, top - gap - thing.height],
      [x, top + blocker.height + gap],
    ];
    places.push(...beside.filter((place) => !seen.has(`${place}`) && seen.add(`${place}`)));
    places.sort((a, b) => distance(a, thing.at) - distance(b, thing.at));
  }
}

/** The length of the shortest way between two points along the grid. */
export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.abs(x - otherX) + Math.abs(y - otherY);
}
