// An arrangement as a scene: its classes, the title above them, and below them a key to the arrows.
import type { Point } from "../../moldable/drawing.js";
import { around, type Area, type Size } from "./area.js";
import type { Arrangement } from "./arrangement.js";
import { drawArrow, drawLine, type ArrowLook } from "./arrows.js";
import { drawBox, drawNote, drawPackage, drawTab, TAB_HEIGHT } from "./boxes.js";
import { SLATE } from "./colours.js";
import { withHops } from "./hops.js";
import { IN_PROSE, widthOf, wrap } from "./measure.js";
import { ownRouteOf } from "./quality.js";
import type { Wire } from "./routing/wiring.js";
import { across, placed, textAt, type DiagramScene, type Figure, type Shape } from "./scene.js";

const MARGIN = 12;
const TITLE = { size: 17, line: 22, gap: 10, widest: 880 };
const KEY = { size: 11, height: 28, arrow: 34, gap: 20 };

const MEANINGS: readonly (readonly [ArrowLook, string])[] = [
  [{ kind: "association" }, "has"],
  [{ kind: "association", composition: true }, "owns"],
  [{ kind: "extends" }, "extends"],
  [{ kind: "implements" }, "implements"],
  [{ kind: "dependency" }, "uses"],
];

/** Draws an arrangement. */
export function sceneOf(arrangement: Arrangement): DiagramScene {
  const { title, nodes, wires } = arrangement;
  const extent = extentOf(arrangement);
  const [heading, key] = [drawHeading(title), drawKey(wires)];
  const size = sizeWith(extent, heading, key);
  const top = MARGIN + heading.height;
  const origin: Point = [(size.width - extent.width) / 2 - extent.at[0], top - extent.at[1]];
  return {
    title: title ?? "Class diagram",
    ...size,
    shapes: [
      placed(heading, [MARGIN, MARGIN]),
      placed({ shapes: drawClasses(arrangement) }, origin),
      placed(key, [MARGIN, top + extent.height]),
    ],
    origin,
    places: Object.fromEntries(nodes.flatMap(({ id, at, isNote }) => (isNote ? [] : [[id, at]]))),
  };
}

/** The size of an arrangement's scene, which is quicker to find than to draw. */
export function sizeOfScene(arrangement: Arrangement): Size {
  const { title, wires } = arrangement;
  return sizeWith(extentOf(arrangement), drawHeading(title), drawKey(wires));
}

function sizeWith(extent: Size, heading: Size, key: Size): Size {
  return {
    width: Math.ceil(Math.max(extent.width, key.width, heading.width) + 2 * MARGIN),
    height: Math.ceil(heading.height + extent.height + key.height + 2 * MARGIN),
  };
}

/** The room that all parts of an arrangement take. */
export function extentOf({ nodes, wires, frames }: Arrangement): Area {
  const tabs = frames.map(({ at: [x, y] }): Point => [x, y - TAB_HEIGHT]);
  const points = [...tabs, ...wires.flatMap(({ route }) => route)];
  const labels = wires.flatMap((wire) => wire.labels);
  return around([
    ...nodes,
    ...frames,
    ...labels,
    ...points.map((at) => ({ at, width: 0, height: 0 })),
  ]);
}

/** The boxes, lines and frames of an arrangement, in its own coordinates. */
export function drawClasses({ nodes, wires, frames }: Arrangement): Shape[] {
  const routes = withHops(wires.map(ownRouteOf));
  return [
    ...frames.map((frame) => placed(drawPackage(frame), frame.at)),
    ...wires.flatMap(({ line, ownPoints }, index) =>
      (line.isTether || ownPoints ? drawLine : drawArrow)(line, routes[index] ?? []),
    ),
    ...frames.map(({ name, at: [x, y] }) => placed(drawTab(name), [x, y - TAB_HEIGHT])),
    ...wires.flatMap(({ labels }) => labels.map((label) => placed(label, label.at))),
    ...nodes.map(({ id, box, at, width, height, isNote }) =>
      isNote ? placed(drawNote(box.note ?? ""), at) : placed(drawBox(box, [width, height]), at, id),
    ),
  ];
}

/** A title, in as many lines as it needs. */
export function drawHeading(title: string | undefined): Figure {
  if (!title) return { width: 0, height: 0, shapes: [] };
  const { size, line, gap, widest } = TITLE;
  const lines = wrap(title, size, widest * 0.9, IN_PROSE);
  return {
    width: Math.max(...lines.map((text) => widthOf(text, size, true))),
    height: lines.length * line + gap,
    shapes: lines.map((text, at) => textAt([0, at * line + size - 2], text, size, { cut: "bold" })),
  };
}

function drawKey(wires: readonly Wire[]): Figure {
  const isDrawn = ({ kind, composition }: ArrowLook): boolean =>
    wires.some(
      ({ line }) => !line.isTether && line.kind === kind && !line.composition === !composition,
    );
  const y = KEY.height - 7;
  let x = 0;
  const shapes = MEANINGS.filter(([look]) => isDrawn(look)).flatMap(([look, text]): Shape[] => {
    const [start, tip] = [x, x + KEY.arrow];
    x = tip + 6 + widthOf(text, KEY.size) + KEY.gap;
    const arrow = drawArrow(look, across(start, tip, y));
    return [...arrow, textAt([tip + 6, y + 4], text, KEY.size, { fill: SLATE })];
  });
  return { width: x, height: x > 0 ? KEY.height : 0, shapes };
}
