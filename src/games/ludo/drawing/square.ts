// How each kind of square looks, around the origin. A square chooses its own.
import { circle, group, label, path, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark } from "../../../moldable/drawing.js";
import { SEATS } from "../rules.js";
import type { GoalSquare, Square, StartSquare } from "../square.js";

const RADIUS = 16.5;

/** The direction in which each seat sets out: right, down, left, up. */
const CHEVRONS = ["M-3,-7L4,0L-3,7", "M-7,-3L0,4L7,-3", "M3,-7L-4,0L3,7", "M-7,3L0,-4L7,3"];
const STAR = "M0,-9L2.6,-3.2L8.9,-2.6L4.2,1.6L5.5,7.8L0,4.6L-5.5,7.8L-4.2,1.6L-8.9,-2.6L-2.6,-3.2Z";

/** A square that lies on no board. */
export function drawSquareAlone(square: Square): Drawing {
  const marks = [group([20, 20], square.draw())];
  return { width: 40, height: 40, marks, text: square.symbol };
}

/** A plain circle. */
export function plainMarks(): Mark[] {
  return [circle([0, 0], RADIUS)];
}

/** A circle in its seat's colour, with a star if it is safe, or else the way to set out. */
export function startMarks({ seat, isSafe }: StartSquare): Mark[] {
  const tone = SEATS.indexOf(seat);
  const sign = isSafe ? STAR : (CHEVRONS[tone] as string);
  return [
    circle([0, 0], RADIUS, { role: "home", tone }),
    path(sign, { role: "trail", tone, width: isSafe ? 2 : 3 }),
  ];
}

/** A tile with its seat's letter and colour. */
export function goalMarks({ seat }: GoalSquare): Mark[] {
  const tone = SEATS.indexOf(seat);
  return [
    rect([-RADIUS, -RADIUS], [2 * RADIUS, 2 * RADIUS], { role: "home", tone, corner: 8 }),
    label([0, 0], seat, { tone, size: 12 }),
  ];
}
