// The compact layout gives up strict layers, and in return fills the page.
import type { Point } from "../../../moldable/drawing.js";
import type { Arrow, Diagram } from "../../diagram.js";
import { isInheritance } from "../arrows.js";
import { drawBox, drawNote } from "../boxes.js";
import { pointsOnA4 } from "../page.js";
import { cropped, placed, type Figure } from "../scene.js";
import { ColumnPlacer, type Tie, type Tile } from "./columns.js";
import { CELL, Grid, type Area } from "./grid.js";
import { Wiring } from "./wiring.js";

/** The largest diagram for which a compact layout is found in good time. */
export const COMPACT_LIMITS = { classes: 70, arrows: 120 };

/** How much room the arrows get in each attempt. More is tried only while too few succeed. */
const ROOMINESS = [1, 1, 1, 1.2, 1.2, 1.5, 2];
const CHOICES = 3;
const RIM = 8 * CELL;
const OUTLINE_FOR_AN_ARROW = 44;

/** A box or a note. */
interface Node extends Figure {
  readonly id: string;
  readonly degree: number;
  readonly isNote?: boolean;
}

/** Lays a diagram out in columns, or gives nothing if its arrows find no room that way. */
export function layOutCompactly(diagram: Diagram): Figure | undefined {
  const nodes = nodesOf(diagram);
  const ties = tiesOf(diagram, nodes);
  const results: { figure: Figure; merit: number }[] = [];
  for (const [attempt, roominess] of ROOMINESS.entries()) {
    const tiles = nodes.map((node) => tileOf(node, roominess));
    const result = wire(
      diagram,
      nodes,
      new ColumnPlacer(tiles, ties, 7919 * (attempt + 1)).place(),
    );
    if (result && results.push(result) === CHOICES) break;
    if (result && roominess > 1) break;
  }
  return results.sort((a, b) => b.merit - a.merit)[0]?.figure;
}

const onGrid = (length: number): number => Math.ceil(length / CELL) * CELL;

function nodesOf({ boxes, arrows }: Diagram): Node[] {
  return boxes.flatMap((box): Node[] => {
    const { id } = box.of;
    const own = arrows.filter(
      (arrow) => arrow.from === id || (arrow.to === id && !isInheritance(arrow)),
    );
    const degree =
      own.length +
      Number(arrows.some((arrow) => arrow.to === id && isInheritance(arrow))) +
      Number(!!box.note);
    const { width, height } = drawBox(box);
    const lack = Math.max(0, (degree * OUTLINE_FOR_AN_ARROW) / 2 - width - height);
    const node = {
      id,
      degree,
      ...drawBox(box, [onGrid(width + lack * 0.7), onGrid(height + lack * 0.3)]),
    };
    return box.note
      ? [node, { id: noteOf(id), degree: 1, isNote: true, ...drawNote(box.note, CELL) }]
      : [node];
  });
}

function noteOf(id: string): string {
  return `${id} note`;
}

function tiesOf({ boxes, arrows }: Diagram, nodes: readonly Node[]): Tie[] {
  const tie = (from: string, to: string, weight: number, isUpward = false): Tie => {
    const indexOf = (id: string): number => nodes.findIndex((node) => node.id === id);
    return { from: indexOf(from), to: indexOf(to), weight, isUpward };
  };
  const weightOf = (arrow: Arrow): number =>
    isInheritance(arrow) ? 1.3 : arrow.kind === "dependency" ? 0.5 : 1;
  return [
    ...arrows.map((arrow) => tie(arrow.from, arrow.to, weightOf(arrow), isInheritance(arrow))),
    ...boxes.flatMap(({ of, note }) => (note ? tie(noteOf(of.id), of.id, 5) : [])),
  ];
}

/** A box with the room that its arrows need around it. */
function tileOf({ width, height, degree, isNote }: Node, roominess: number): Tile {
  const room = degree === 0 || isNote ? 3 * CELL : (42 + 2.5 * Math.min(degree, 12)) * roominess;
  return { width: width + Math.max(room * 1.15, 4 * CELL), height: height + room };
}

function wire(
  diagram: Diagram,
  nodes: readonly Node[],
  centres: readonly Point[],
): { figure: Figure; merit: number } | undefined {
  const areas = nodes.map((node, index) => {
    const [x, y] = centres[index] ?? [0, 0];
    const at: Point = [onGrid(RIM + x - node.width / 2), onGrid(RIM + y - node.height / 2)];
    return { ...node, at };
  });
  const grid = new Grid(
    Math.max(...areas.map(({ at, width }) => at[0] + width)) + RIM,
    Math.max(...areas.map(({ at, height }) => at[1] + height)) + RIM,
  );
  for (const area of areas) grid.addBox(area);

  const areaOf = (id: string): Area => areas.find((area) => area.id === id) as Area;
  const spanOf = ({ from, to }: Arrow): number => {
    const [one, other] = [areaOf(from).at, areaOf(to).at];
    return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
  };
  // What is drawn first gets the straightest way.
  const rankOf = (arrow: Arrow): number =>
    isInheritance(arrow) ? 0 : arrow.kind === "association" ? 1 : 2;
  const arrows = diagram.arrows.toSorted((a, b) => rankOf(a) - rankOf(b) || spanOf(a) - spanOf(b));
  const wiring = new Wiring(grid);
  const isWired =
    diagram.boxes.every(
      ({ of, note }) => !note || wiring.tether(areaOf(noteOf(of.id)), areaOf(of.id)),
    ) && arrows.every((arrow) => wiring.connect(arrow, areaOf(arrow.from), areaOf(arrow.to)));
  if (!isWired) return undefined;

  const boxes = areas.map((area) => placed(area, area.at, area.isNote ? undefined : area.id));
  const figure = cropped([...wiring.lines, ...wiring.words, ...boxes]);
  return { figure, merit: pointsOnA4(figure) / (wiring.ink + 1000) ** 0.4 };
}
