// The subtypes of a class stand side by side, and hang from one level line.
import { groupBy, sumOf } from "../../../moldable/collections.js";
import { isInheritance } from "../../model.js";
import { around, CELL, centreOf, onGrid, type Area } from "../area.js";
import { drawCaptions, trunkOf } from "../arrows.js";
import type { Graph, Line, Node } from "../graph.js";

/** As wide as a page on its side can show in readable print. More subtypes get further rows. */
const WIDEST_ROW = 1240;
/** Room for one line to pass. */
const GAP = 4 * CELL;

/** A node at its place. */
export type PlacedNode = Node & Area;

/** Some subtypes of one class, and the line that leads up from each. */
export type Row = readonly { readonly node: Node; readonly line: Line }[];

/** The rows of a graph. A class stands in the row of its base class, or else of an interface. */
export function rowsOf({ nodes, lines }: Graph): Row[] {
  const inheritance = lines.filter((line) => isInheritance(line) && line.from !== line.to);
  const [bases, subtypes] = [
    groupBy(inheritance, ({ from }) => from),
    groupBy(inheritance, trunkOf),
  ];
  const claimOf = (line: Line): number =>
    (line.kind === "extends" ? lines.length : 0) + (subtypes.get(trunkOf(line))?.length ?? 0);
  const members = nodes.flatMap((node) => {
    const [line] = bases.get(node.id)?.toSorted((a, b) => claimOf(b) - claimOf(a)) ?? [];
    return line ? { node, line } : [];
  });
  const families = groupBy(members, ({ node, line }) => `${trunkOf(line)} ${node.box.group}`);
  return [...families.values()].flatMap(wrapped).filter(({ length }) => length > 1);
}

/** Rows of about equal width. Subtypes of like height stand together, which wastes least room. */
function wrapped(family: Row): Row[] {
  const total = sumOf(family, slotOf);
  if (total <= WIDEST_ROW) return [family];
  const share = total / Math.ceil(total / (WIDEST_ROW * 0.85));
  let left = 0;
  const rows = groupBy(
    family.toSorted((a, b) => b.node.height - a.node.height),
    (subtype) => Math.floor(((left += slotOf(subtype)) - slotOf(subtype) / 2) / share),
  );
  return [...rows.values()];
}

function slotOf({ node, line }: Row[number]): number {
  return Math.max(node.width, onGrid(drawCaptions(line).width, 2 * CELL)) + GAP;
}

/** How far the subtypes hang below their shared line. */
export function stemOf(row: Row): number {
  return row.some(({ line }) => line.captions.length > 0) ? 4 * CELL : 2 * CELL;
}

/** The subtypes of a row at their places, counted from the left end of its shared line. */
export function linedUp(row: Row): PlacedNode[] {
  const top = stemOf(row);
  let right = 0;
  return row.map((subtype) => {
    right += slotOf(subtype);
    return { ...subtype.node, at: [right - (slotOf(subtype) + GAP + subtype.node.width) / 2, top] };
  });
}

/** The width of a row. */
export function widthOfRow(row: Row): number {
  return sumOf(row, slotOf) - GAP;
}

/** A placed row, reordered so that each class is on the side of what else it is linked to. */
export function untangled(
  row: Row,
  lines: readonly Line[],
  areaOf: (id: string) => Area,
): PlacedNode[] {
  const pullOn = ({ node: { id }, line }: Row[number]): number => {
    const others = lines
      .filter((each) => each !== line && (each.from === id || each.to === id))
      .map(({ from, to }) => areaOf(from === id ? to : from));
    return centreOf(others.length > 0 ? around(others) : areaOf(id))[0];
  };
  const pulls = new Map(row.map((subtype) => [subtype, pullOn(subtype)]));
  const [first] = linedUp(row) as [PlacedNode];
  const [left, top] = areaOf(first.id).at;
  return linedUp(row.toSorted((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0))).map((node) => ({
    ...node,
    at: [left - first.at[0] + node.at[0], top],
  }));
}
