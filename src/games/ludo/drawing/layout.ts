import { round, type Point } from "../../../moldable/drawing.js";
import { cellOf, cornerSide, gridSide } from "../cross.js";
import { ringLength } from "../ring.js";
import type { Rules } from "../rules.js";
import type { Square } from "../square.js";

/** The distance between two neighbouring squares. */
export const STEP = 40;

/** How large a token is drawn. */
export const TOKEN_RADIUS = 15.5;

/** The space between the edge of the board and what is on it. */
export const BORDER = 12;

/** Where things go in a picture of the board. The same game can be drawn in any layout. */
export interface Layout {
  /** The width and height of the picture. */
  readonly side: number;
  /** The width and height of a player's corner. */
  readonly cornerSide: number;
  /** The centre of a square. */
  pointOf(square: Square): Point;
}

/** The board as it is printed: a cross on a grid. */
export function crossLayout(rules: Rules): Layout {
  const size = gridSide(rules);
  return {
    side: size * STEP + 2 * BORDER,
    cornerSide: cornerSide(size) * STEP - (size > 5 ? 10 : 2),
    pointOf(square) {
      const [row, column] = cellOf(square);
      return [BORDER + (column + 0.5) * STEP, BORDER + (row + 0.5) * STEP];
    },
  };
}

/** The board as the model sees it: a ring, with the goals as spurs. */
export function circleLayout({ size }: Rules): Layout {
  const squares = ringLength(size);
  const radius = (squares * STEP) / (2 * Math.PI);
  const centre = Math.ceil(radius + STEP + BORDER);
  return {
    side: 2 * centre,
    cornerSide: round(centre - BORDER - (radius + STEP / 2) / Math.SQRT2),
    pointOf({ location: { ringIndex, depth } }) {
      // The square before A's start lies due left, as in the cross.
      const angle = Math.PI + (2 * Math.PI * (ringIndex + 1)) / squares;
      const reach = radius - depth * STEP;
      return [round(centre + reach * Math.cos(angle)), round(centre + reach * Math.sin(angle))];
    },
  };
}

/** The centre of a seat's corner. */
export function cornerCentre({ side, cornerSide }: Layout, seatIndex: number): Point {
  const [near, far] = [BORDER + cornerSide / 2, side - BORDER - cornerSide / 2];
  return [seatIndex === 1 || seatIndex === 2 ? far : near, seatIndex >= 2 ? far : near];
}

/** Where one of up to four things lies when they huddle round a point, `gap` apart. */
export function huddle([x, y]: Point, index: number, count: number, gap: number): Point {
  const across = count === 1 || (count === 3 && index === 2) ? 0 : (index % 2) - 0.5;
  const down = count <= 2 ? 0 : Math.floor(index / 2) - 0.5;
  return [round(x + across * gap), round(y + down * gap)];
}
