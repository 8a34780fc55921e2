// A finished picture as plain shapes. The writers of SVG and PDF draw the same scene.
import type { Point } from "../../moldable/drawing.js";
import type { Area } from "./area.js";
import { INK } from "./colours.js";
import type { Cut } from "./fonts.js";

/** A line or a polygon. */
export interface Outline {
  readonly shape: "outline";
  readonly points: readonly Point[];
  readonly isClosed?: boolean;
  readonly stroke?: string;
  readonly fill?: string;
  readonly isDashed?: boolean;
}

/** One line of text. Its point is on the baseline, at the start or, if centred, in the middle. */
export interface Text {
  readonly shape: "text";
  readonly at: Point;
  readonly text: string;
  readonly size: number;
  readonly fill: string;
  readonly cut?: Cut;
  readonly isCentred?: boolean;
  readonly decoration?: "underline" | "line-through";
}

/** Shapes whose coordinates count from one point. */
export interface Group {
  readonly shape: "group";
  readonly at: Point;
  readonly shapes: readonly Shape[];
  /** The class that it shows. */
  readonly id?: string;
  /** On a page of a PDF, only this part of it is drawn. */
  readonly clip?: Area;
}

/** Anything that is drawn. */
export type Shape = Outline | Text | Group;

/** Some shapes, from back to front, and the room that they take. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

/** A whole picture. */
export interface DiagramScene extends Figure {
  readonly title: string;
  /** Where each class stands. A box that is dragged is pinned at its place plus the way dragged. */
  readonly places?: Places;
  /** The point of the picture from which those places count. */
  readonly origin?: Point;
}

/** The top left corners of some boxes, by the ids of their classes. They may be negative. */
export type Places = Readonly<Record<string, Point>>;

/** The lengths of a dash and of the gap after it. */
export const DASHES = [5, 3.5] as const;

/** A line of text, in ink unless its look says otherwise. */
export function textAt(at: Point, text: string, size: number, look: Partial<Text> = {}): Text {
  return { shape: "text", at, text, size, fill: INK, ...look };
}

/** The ends of a level line. */
export function across(left: number, right: number, y: number): Point[] {
  return [left, right].map((x) => [x, y]);
}

/** A rectangle from its top left corner. */
export function rectangle([x, y]: Point, [width, height]: Point, look: Partial<Outline>): Outline {
  const points = [...across(x, x + width, y), ...across(x + width, x, y + height)];
  return { shape: "outline", points, isClosed: true, ...look };
}

/** A figure moved to its place. */
export function placed({ shapes }: Pick<Figure, "shapes">, at: Point, id?: string): Group {
  return { shape: "group", at, shapes, id };
}

/** All the text in some shapes. */
export function textsIn(shapes: readonly Shape[]): Text[] {
  return shapes.flatMap((each) => {
    if (each.shape === "group") return textsIn(each.shapes);
    return each.shape === "text" ? each : [];
  });
}

/** A rectangle by its four sides. */
export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

/** The room that the boxes and lines in a shape take. All text stands on or close by one of them. */
export function boundsIn(shape: Shape, [x, y]: Point): Bounds[] {
  if (shape.shape === "text") return [];
  if (shape.shape === "group")
    return shape.shapes.flatMap((inner) => boundsIn(inner, [x + shape.at[0], y + shape.at[1]]));
  const pieces = shape.isClosed
    ? [shape.points]
    : shape.points.slice(1).map((_, index) => shape.points.slice(index, index + 2));
  return pieces.map((points) => {
    const [xs, ys] = [points.map((point) => x + point[0]), points.map((point) => y + point[1])];
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  });
}
