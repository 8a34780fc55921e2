import { circle, group, label, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark } from "../../../moldable/drawing.js";

/** The pips of each face, as places on a grid of three by three, counted row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die around the origin, in the colour of whoever rolled it. */
export function dieMarks(face: number | undefined, side: number, tone?: number): Mark[] {
  const body = rect([-side / 2, -side / 2], [side, side], { tone, corner: side / 5 });
  if (!face) return [body, label([0, 0], "?", { role: "faint", size: side / 2 })];
  const offset = (line: number): number => (line - 1) * side * 0.25;
  const pips = (PIPS[face - 1] ?? []).map((place) =>
    circle([offset(place % 3), offset(Math.floor(place / 3))], side / 11, { role: "ink", tone }),
  );
  return [body, ...pips];
}

/** A die on its own. */
export function drawFace(face: number | undefined): Drawing {
  const text = face ? `[${face}]` : "[ ]";
  return { width: 120, height: 120, marks: [group([60, 60], dieMarks(face, 100))], text };
}

/** How often each face came up, as a bar chart. */
export function drawTally(rolls: readonly number[]): Drawing {
  const counts = PIPS.map((_, index) => rolls.filter((roll) => roll === index + 1).length);
  const tallest = Math.max(1, ...counts);
  const bars = counts.map((count, index) => {
    const height = (count / tallest) * 80;
    const marks = [
      rect([-14, -height], [28, height], { role: "home", tone: 1, corner: 3 }),
      label([0, -height - 10], String(count), { size: 12 }),
      group([0, 22], dieMarks(index + 1, 28)),
    ];
    return group([25 + index * 46, 102], marks, { name: `${index + 1} came up ${count} times` });
  });
  const text = counts.map((count, index) => `${index + 1}: ${count}`).join("\n");
  return { width: 280, height: 142, marks: bars, text };
}
