import type { Size } from "./area.js";

/** The size of a member's text in a scene. */
export const TEXT_SIZE = 12;

/** The smallest print that is still comfortable to read, in points. */
export const READABLE_POINTS = 7;

/** A page is about this many times as large as its boxes. The rest is taken by arrows and gaps. */
export const PAGE_TO_BOX_RATIO = 2.2;

const A4 = { short: 595.28, long: 841.89, margin: 18 };
const PRINTED = { short: A4.short - 2 * A4.margin, long: A4.long - 2 * A4.margin };
const LARGEST_SCALE = 1;

/** How a picture lies on an A4 page. Lengths are in points. */
export interface Paper extends Size {
  readonly margin: number;
  readonly scale: number;
}

/** The A4 page, upright or on its side, that shows a picture larger. */
export function paperFor({ width, height }: Size): Paper {
  const { short, long, margin } = A4;
  const on = (across: number, down: number): Paper => {
    const fitting = Math.min((across - 2 * margin) / width, (down - 2 * margin) / height);
    return { width: across, height: down, margin, scale: Math.min(fitting, LARGEST_SCALE) };
  };
  const [upright, sideways] = [on(short, long), on(long, short)];
  return sideways.scale > upright.scale ? sideways : upright;
}

/** The size in points at which a picture's members are printed on A4. */
export function pointsOnA4(figure: Size): number {
  return TEXT_SIZE * paperFor(figure).scale;
}

/** The same for a picture of some area that has the very shape of the page. */
export function pointsForArea(area: number): number {
  const height = Math.sqrt((area * PRINTED.long) / PRINTED.short);
  return pointsOnA4({ width: area / height, height });
}

/** The share of a page that some area of a picture covers. */
export function shareOfPage(area: number, picture: Size): number {
  return (area * paperFor(picture).scale ** 2) / (PRINTED.long * PRINTED.short);
}

/** The long side of the smallest picture in the shape of a page that holds a rectangle. */
export function longSideFor(width: number, height: number): number {
  return Math.max(width, height, (Math.min(width, height) * PRINTED.long) / PRINTED.short);
}

/** The long side of the largest picture whose members are printed in this size. */
export function longSideAt(points: number): number {
  return (PRINTED.long * TEXT_SIZE) / points;
}

/** The short side of the same picture. */
export function shortSideAt(points: number): number {
  return (PRINTED.short * TEXT_SIZE) / points;
}
