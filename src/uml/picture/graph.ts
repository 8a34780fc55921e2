// A diagram as the layout sees it: things that take room, and lines between them.
import { groupBy } from "../../moldable/collections.js";
import type { Arrow, Box, Diagram } from "../diagram.js";
import { isInheritance } from "../model.js";
import { CELL, onGrid, type Size } from "./area.js";
import { trunkOf } from "./arrows.js";
import { drawBox, drawNote } from "./boxes.js";

/** The length of outline that a box needs for the end of one line. */
const OUTLINE_FOR_A_LINE = 44;

/** The box of a class, or its note. */
export interface Node extends Size {
  readonly id: string;
  readonly box: Box;
  readonly isNote?: boolean;
  /** How many lines end at it. */
  readonly degree: number;
}

/** An arrow, two opposite associations, or what ties a note to its class. */
export interface Line extends Arrow {
  readonly back?: Arrow;
  readonly isTether?: boolean;
}

/** What is to be arranged. */
export interface Graph {
  readonly nodes: readonly Node[];
  readonly lines: readonly Line[];
}

/** The graph of a diagram. The middle of each box's top lies on the grid, as its corners do. */
export function graphOf({ boxes, arrows }: Diagram): Graph {
  const lines = [...withOppositesJoined(arrows), ...boxes.filter(({ note }) => note).map(tetherOf)];
  const trunks = groupBy(lines.filter(isInheritance), trunkOf);
  const ends = [
    ...lines.flatMap((line) => (isInheritance(line) ? [line.from] : [line.from, line.to])),
    ...[...trunks.values()].map(([{ to }]) => to),
  ];
  const endsAt = groupBy(ends, (id) => id);
  const nodes = boxes.flatMap((box): Node[] => {
    const { id } = box.of;
    const degree = endsAt.get(id)?.length ?? 0;
    const plain = drawBox(box);
    const lack = Math.max(0, (degree * OUTLINE_FOR_A_LINE) / 2 - plain.width - plain.height);
    const width = onGrid(plain.width + lack * 0.6, 2 * CELL);
    const node = { id, box, degree, width, height: onGrid(plain.height + lack * 0.4) };
    if (!box.note) return [node];
    const note = drawNote(box.note);
    const size = { width: note.width, height: note.height };
    return [node, { id: tetherOf(box).from, box, isNote: true, degree: 1, ...size }];
  });
  return { nodes, lines };
}

function tetherOf({ of: { id } }: Box): Line {
  const ends = { from: `${id} note`, to: id };
  return { ...ends, kind: "dependency", planned: true, captions: [], isTether: true };
}

/** Two classes that hold each other get one line, unless either holds the other in several ways. */
function withOppositesJoined(arrows: readonly Arrow[]): Line[] {
  const associations = arrows.filter(({ kind, from, to }) => kind === "association" && from !== to);
  const pairs = groupBy(associations, ({ from, to }) => [from, to].sort().join("\n"));
  const backs = new Map<Arrow, Arrow>();
  for (const [one, other, ...more] of pairs.values()) {
    if (!other || more.length > 0 || one.from === other.from) continue;
    const looksAlike = !one.planned === !other.planned && one.change === other.change;
    if (looksAlike && !other.composition) backs.set(one, other);
    else if (looksAlike && !one.composition) backs.set(other, one);
  }
  const joined = new Set(backs.values());
  return arrows.flatMap((arrow) => (joined.has(arrow) ? [] : { ...arrow, back: backs.get(arrow) }));
}

/** How much it matters that the ends of a line are close. */
export function weightOf(line: Line): number {
  if (line.isTether) return 5;
  return isInheritance(line) ? 3 : line.kind === "dependency" ? 0.6 : line.back ? 1.4 : 1;
}
