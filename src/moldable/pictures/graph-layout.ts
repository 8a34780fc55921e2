import { arrow, group, label, path, rect, type Drawing, type Mark } from "../drawing.js";
import { clip } from "../label.js";

/** A node of a graph. Its parent is the box through which it was first reached. */
export interface Box {
  readonly text: string;
  readonly parent: Box | undefined;
  readonly opens: unknown;
}

/** An edge of a graph. */
export interface Arrow {
  readonly from: Box;
  readonly to: Box;
  readonly caption: string;
}

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly right: number;
}

const ROW = 30;
const HEIGHT = 22;
const INDENT = 22;
const MARGIN = 4;
const LETTER_WIDTH = 6.6;
const LANE = 7;
const MAX_LANES = 8;

/**
 * Draws a graph for a narrow pane. The arrows that first reach a box form an indented tree, one
 * box to a row. All other arrows, those that share a box or close a cycle, loop round on the right.
 */
export function drawGraph(boxes: readonly Box[], arrows: readonly Arrow[]): Drawing {
  const branchTo = (box: Box): Arrow | undefined =>
    arrows.find(({ from, to }) => to === box && from === box.parent);
  const captionOf = (box: Box): string => clip(branchTo(box)?.caption ?? "", 16);

  const spots = new Map<Box, Spot>();
  const marks: Mark[] = [];
  const place = (box: Box, x: number): void => {
    const y = MARGIN + spots.size * ROW + HEIGHT / 2;
    const parent = box.parent && spots.get(box.parent);
    const drawn = drawBox(box, captionOf(box), x, y);
    spots.set(box, { x, y, right: x + drawn.width });
    marks.push(drawn.mark);
    if (parent) marks.push(drawBranch(parent, x, y));
    for (const child of boxes) if (child.parent === box) place(child, x + INDENT);
  };
  for (const box of boxes) if (!box.parent) place(box, MARGIN);

  const edge = Math.max(0, ...[...spots.values()].map(({ right }) => right)) + 2 * LANE;
  const others = arrows.filter((each) => each !== branchTo(each.to));
  const targets = [...new Set(others.map(({ to }) => to))];
  const loops = others.map(({ from, to, caption }) => {
    const index = targets.indexOf(to);
    const lane = edge + (index % MAX_LANES) * LANE;
    const name = `${from.text}, ${caption}: ${to.text}`;
    return drawLoop(spots.get(from) as Spot, spots.get(to) as Spot, lane, name, index);
  });
  return {
    width: Math.ceil(edge + Math.min(targets.length, MAX_LANES) * LANE),
    height: spots.size * ROW + MARGIN,
    marks: [...loops, ...marks],
    text: arrows
      .map(({ from, to, caption }) => `${from.text} --${caption}--> ${to.text}`)
      .join("\n"),
  };
}

function drawBox(box: Box, caption: string, x: number, y: number): { mark: Mark; width: number } {
  const text = clip(box.text, 26);
  const textStart = 8 + (caption ? (caption.length + 1) * LETTER_WIDTH * 0.92 : 0);
  const width = Math.ceil(textStart + text.length * LETTER_WIDTH + 8);
  const parts = [
    rect([0, -HEIGHT / 2], [width, HEIGHT], { role: box.parent ? "cell" : "card", corner: 6 }),
    label([8, 0], caption, { role: "faint", size: 11, anchor: "start" }),
    label([textStart, 0], text, { size: 12, anchor: "start" }),
  ];
  return { mark: group([x, y], parts, { name: box.text, opens: box.opens }), width };
}

function drawBranch(parent: Spot, x: number, y: number): Mark {
  const trunk = parent.x + INDENT / 3;
  return path(`M${trunk},${parent.y + HEIGHT / 2}V${y}H${x}m-5,-3l5,3l-5,3`, { width: 1.2 });
}

function drawLoop(from: Spot, to: Spot, lane: number, name: string, tone: number): Mark {
  const [out, back] = [from.y + 4, to.y - 4];
  const way = [
    [from.right, out],
    [lane, out],
    [lane, back],
    [to.right + 1, back],
  ] as const;
  return arrow(way, { width: 1, name, tone });
}
