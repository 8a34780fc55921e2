import type { Point } from "../../moldable/drawing.js";
import type { Arrow } from "../diagram.js";
import { isInheritance } from "../model.js";
import { INK, inkOf, PAPER, SLATE } from "./colours.js";
import type { Line } from "./graph.js";
import { widthOf } from "./measure.js";
import { rectangle, textAt, type Figure, type Shape } from "./scene.js";

const SIZE = 11;
const LINE = 13;

/** The corners of a line's end, each as how far it is behind the tip and how far beside the line. */
const pointed = (length: number, spread: number): Point[] => [
  [length, spread],
  [0, 0],
  [length, -spread],
];
const HEAD = pointed(8, 4);
const TRIANGLE = pointed(11, 6.5);
const DIAMOND: Point[] = [...pointed(7, 4), [14, 0]];

/** What decides the look of an arrow. */
export type ArrowLook = Pick<
  Line,
  "kind" | "multiplicity" | "composition" | "planned" | "change" | "back"
>;

/** Some words at their place. */
export interface Label extends Figure {
  readonly at: Point;
}

/** The subtypes of one class share one arrowhead. This names what they share. */
export function trunkOf({ to, kind, change, planned }: Arrow): string {
  return [to, kind, change, !planned].join(" ");
}

/** The line of an arrow, without its head. */
export function drawLine(arrow: ArrowLook, points: readonly Point[]): Shape {
  const isDashed = arrow.kind === "implements" || arrow.kind === "dependency";
  return { shape: "outline", points, stroke: inkOf(arrow, SLATE), isDashed };
}

/** An arrow along a route. A composition that runs both ways has its diamond and no head, as in UML. */
export function drawArrow(arrow: ArrowLook, route: readonly Point[]): Shape[] {
  const stroke = inkOf(arrow, SLATE);
  const end = (way: readonly Point[], corners: readonly Point[], fill?: string): Shape => {
    const { x, y, dx, dy } = tipOf(way);
    const points = corners.map(([back, aside]): Point => [
      x - dx * back - dy * aside,
      y - dy * back + dx * aside,
    ]);
    return { shape: "outline", points, isClosed: !!fill, fill, stroke };
  };
  const [line, reverse] = [drawLine(arrow, route), route.toReversed()];
  if (isInheritance(arrow)) return [line, end(route, TRIANGLE, PAPER)];
  if (!arrow.composition)
    return [line, end(route, HEAD), ...(arrow.back ? [end(reverse, HEAD)] : [])];
  return [line, end(reverse, DIAMOND, stroke), ...(arrow.back ? [] : [end(route, HEAD)])];
}

/** An arrow's multiplicity at each of the two places beside its head, if it has one. */
export function drawMultiplicity(arrow: ArrowLook, route: readonly Point[]): Label[] {
  const { multiplicity: text } = arrow;
  if (!text) return [];
  // The star is small and sits high in its line.
  const [size, baseline] = text === "*" ? [SIZE + 4, 12] : [SIZE, 9];
  const [width, height] = [widthOf(text, size), 10];
  const shapes = [textAt([0, baseline], text, size, { fill: inkOf(arrow, INK) })];
  const { x, y, dx, dy } = tipOf(route);
  const [left, top] = [dx > 0 ? x - width - 3 : x + 3, dy > 0 ? y - height - 3 : y + 3];
  const places: Point[] =
    Math.abs(dy) > Math.abs(dx)
      ? [x + 5.5, x - width - 5.5].map((beside) => [beside, top])
      : [y - height - 5, y + 5].map((level) => [left, level]);
  return places.map((at) => ({ at, width, height, shapes }));
}

/** The end of a route, and its heading there. */
function tipOf(route: readonly Point[]): Record<"x" | "y" | "dx" | "dy", number> {
  const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = route.slice(-2);
  const length = Math.hypot(x - fromX, y - fromY) || 1;
  return { x, y, dx: (x - fromX) / length, dy: (y - fromY) / length };
}

/** The captions of an arrow, on a ground that hides the line behind them. */
export function drawCaptions(arrow: Arrow): Figure {
  const width = Math.max(0, ...arrow.captions.map((caption) => widthOf(caption, SIZE))) + 8;
  const height = arrow.captions.length * LINE + 1;
  const look = { fill: inkOf(arrow, INK), isCentred: true };
  const texts = arrow.captions.map((text, index) =>
    textAt([width / 2, (index + 1) * LINE - 2.5], text, SIZE, look),
  );
  return { width, height, shapes: [rectangle([0, 0], [width, height], { fill: PAPER }), ...texts] };
}
