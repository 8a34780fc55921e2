// A picture as a file of draw.io (diagrams.net), in its own shapes for UML, to be finished by hand.
import { round, type Point } from "../../moldable/drawing.js";
import type { Entry } from "../entries.js";
import { isInheritance } from "../model.js";
import { centreOf, distance, moved, type Area } from "../picture/area.js";
import type { Arrangement, Frame } from "../picture/arrangement.js";
import type { Label } from "../picture/arrows.js";
import { drawTab, headOf, LINE_HEIGHT, linesOf, TAB_HEIGHT } from "../picture/boxes.js";
import { INK, inkOf, PAPER, SLATE, tintOf, TINTS } from "../picture/colours.js";
import { extentOf } from "../picture/drawing.js";
import type { Line } from "../picture/graph.js";
import type { PlacedNode } from "../picture/placing/rows.js";
import type { Wire } from "../picture/routing/wiring.js";
import { textsIn } from "../picture/scene.js";
import { element } from "./xml.js";

const MARGIN = 40;
const LAYER = "1";
const SEPARATOR_HEIGHT = 4;
const FONT_STYLE = { bold: 1, italic: 2, underline: 4, struck: 8 };

/** draw.io's `key=value;` pairs. None makes a label HTML, so users' text stays text. */
type Style = Record<string, string | number | undefined>;

/** An arrangement as the text of a `.drawio` file. */
export function toDrawio(arrangement: Arrangement): string {
  const { title, nodes, wires, frames } = arrangement;
  const extent = extentOf(arrangement);
  const shift: Point = [MARGIN - extent.at[0], (title ? 2 : 1) * MARGIN - extent.at[1]];
  const ends = new Map(nodes.map((node, index) => [node.id, { ...node, id: `node${index}` }]));
  const heading: Area = { at: [MARGIN, MARGIN], width: extent.width, height: 30 };
  const cells = [
    element("mxCell", { id: "0" }),
    element("mxCell", { id: LAYER, parent: "0" }),
    ...(title
      ? [vertex("title", title, { ...PLAIN_TEXT, fontSize: 17, fontStyle: 1 }, heading)]
      : []),
    ...frames.map((frame, index) => frameCell(moved(frame, shift), `package${index}`)),
    ...[...ends.values()].flatMap((node) => nodeCells(moved(node, shift))),
    ...wires.flatMap((wire, index) => wireCells(wire, `line${index}`, ends, shift)),
  ];
  const root = element("root", {}, `\n${cells.join("\n")}\n`);
  const model = element("mxGraphModel", { grid: 1, gridSize: 8, page: 0 }, root);
  const page = element("diagram", { id: "classes", name: title ?? "Class diagram" }, model);
  return `${element("mxfile", { host: "Boardglass" }, page)}\n`;
}

const PLAIN_TEXT: Style = {
  strokeColor: "none",
  fillColor: "none",
  align: "left",
  verticalAlign: "top",
};

function frameCell({ name, at: [x, y], width, height }: Frame, id: string): string {
  const style = {
    ...{
      shape: "folder",
      tabPosition: "left",
      tabWidth: drawTab(name).width,
      tabHeight: TAB_HEIGHT,
    },
    ...{ align: "left", verticalAlign: "top", spacingLeft: 5, spacingTop: -4, fontStyle: 1 },
    ...{ fillColor: TINTS.package.fill, strokeColor: TINTS.package.ink },
  };
  return vertex(id, name, style, { at: [x, y - TAB_HEIGHT], width, height: height + TAB_HEIGHT });
}

/** A class is a stack of rows, so that members can be added, moved and deleted one by one. */
function nodeCells(node: PlacedNode): string[] {
  const { id, box, width } = node;
  if (node.isNote) {
    const { fill: fillColor, ink: strokeColor } = TINTS.planned;
    const style = {
      shape: "note",
      size: 9,
      whiteSpace: "wrap",
      fontSize: 11,
      fillColor,
      strokeColor,
    };
    return [vertex(id, box.note ?? "", style, node)];
  }
  const head = headOf(box);
  const { fill, ink } = tintOf(box.of);
  const parts = [box.fields, box.methods].filter(({ length }) => length > 0);
  const style = {
    ...{
      shape: "swimlane",
      startSize: parts.length > 0 ? head.height : node.height,
      collapsible: 0,
    },
    ...{ childLayout: "stackLayout", horizontalStack: 0, resizeParent: 1, resizeParentMax: 0 },
    ...{ fillColor: fill, swimlaneFillColor: PAPER, strokeColor: ink },
    dashed: Number(!!box.of.planned || box.of.change === "removed"),
    fontStyle: FONT_STYLE.bold | (box.of.abstract ? FONT_STYLE.italic : 0),
  };
  const cells = [vertex(id, head.texts.map(({ text }) => text).join("\n"), style, node)];
  let y = head.height;
  const addRow = (text: string, look: Style, height: number): void => {
    cells.push(vertex(`${id}-${cells.length}`, text, look, { at: [0, y], width, height }, id));
    y += height;
  };
  for (const entries of parts) {
    if (y > head.height) addRow("", { shape: "line", strokeColor: ink }, SEPARATOR_HEIGHT);
    for (const entry of entries) {
      const lines = linesOf(entry).map((texts) => texts.map(({ text }) => text).join(" "));
      addRow(lines.join("\n"), styleOf(entry), lines.length * LINE_HEIGHT);
    }
  }
  return cells;
}

function styleOf({ member }: Entry): Style {
  const fontStyle =
    (member.abstract ? FONT_STYLE.italic : 0) |
    (member.static ? FONT_STYLE.underline : 0) |
    (member.change === "removed" ? FONT_STYLE.struck : 0);
  return {
    ...PLAIN_TEXT,
    verticalAlign: "middle",
    spacingLeft: 4,
    fontStyle,
    fontColor: inkOf(member, INK),
  };
}

/** A line is fastened to its boxes and its words to it, so both follow when a box is dragged. */
function wireCells(
  { line, route, labels, flaw }: Wire,
  id: string,
  nodes: ReadonlyMap<string, PlacedNode>,
  [right, down]: Point,
): string[] {
  const [source, target] = [nodes.get(line.from), nodes.get(line.to)] as [PlacedNode, PlacedNode];
  const [start, end] = [route[0], route.at(-1)] as [Point, Point];
  const [[exitX, exitY], [entryX, entryY]] = [shareOf(source, start), shareOf(target, end)];
  const style = {
    ...{
      edgeStyle: flaw === "straight" ? "none" : "orthogonalEdgeStyle",
      rounded: 0,
      jumpStyle: "arc",
    },
    ...{ exitX, exitY, entryX, entryY, strokeColor: inkOf(line, SLATE), ...endsOf(line) },
    dashed: Number(line.kind === "implements" || line.kind === "dependency"),
  };
  const bends = route
    .slice(1, -1)
    .map(([x, y]) => element("mxPoint", { x: x + right, y: y + down }));
  const points = element("Array", { as: "points" }, bends.join(""));
  const edge = {
    id,
    style: textOf(style),
    edge: 1,
    parent: LAYER,
    source: source.id,
    target: target.id,
  };
  const labelCell = (label: Label, index: number): string => {
    const centre = centreOf(label);
    const isAtStart = distance(centre, start) < distance(centre, end);
    const [x, y] = isAtStart ? start : end;
    const offset = element("mxPoint", {
      x: round(centre[0] - x),
      y: round(centre[1] - y),
      as: "offset",
    });
    const value = textsIn(label.shapes)
      .map(({ text }) => text)
      .join("\n");
    const look = `edgeLabel;${textOf({ labelBackgroundColor: PAPER, fontColor: inkOf(line, INK) })}`;
    return element(
      "mxCell",
      { id: `${id}-${index}`, value, style: look, vertex: 1, connectable: 0, parent: id },
      element("mxGeometry", { x: isAtStart ? -1 : 1, relative: 1, as: "geometry" }, offset),
    );
  };
  const geometry = element("mxGeometry", { relative: 1, as: "geometry" }, points);
  return [element("mxCell", edge, geometry), ...labels.map(labelCell)];
}

function endsOf(line: Line): Style {
  if (isInheritance(line)) return { endArrow: "block", endFill: 0, endSize: 10 };
  const hasHead = !line.isTether && !(line.composition && line.back);
  const startArrow = line.composition ? "diamondThin" : line.back ? "open" : "none";
  return { endArrow: hasHead ? "open" : "none", startArrow, startSize: line.composition ? 12 : 6 };
}

/** How far across and down a box a point lies, from 0 to 1. */
function shareOf({ at, width, height }: Area, [x, y]: Point): Point {
  return [Number(((x - at[0]) / width).toFixed(4)), Number(((y - at[1]) / height).toFixed(4))];
}

function vertex(id: string, value: string, style: Style, area: Area, parent = LAYER): string {
  const {
    at: [x, y],
    width,
    height,
  } = area;
  const geometry = element("mxGeometry", {
    x: round(x),
    y: round(y),
    width,
    height,
    as: "geometry",
  });
  return element("mxCell", { id, value, style: textOf(style), vertex: 1, parent }, geometry);
}

function textOf(style: Style): string {
  return Object.entries(style)
    .map(([key, value]) => `${key}=${value};`)
    .join("");
}
