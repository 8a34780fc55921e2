import { groupBy } from "../../moldable/collections.js";
import type { Point } from "../../moldable/drawing.js";
import type { Remark } from "../remark.js";
import { PAPER } from "./colours.js";
import { boundsIn, placed, textAt, type DiagramScene, type Shape } from "./scene.js";

const BADGE = { radius: 10, corners: 24, fill: "#b4500a", textSize: 12 };

/** A picture in which each class with remarks has their number on its top right corner. */
export function withRemarks(scene: DiagramScene, remarks: readonly Remark[]): DiagramScene {
  const byClass = groupBy(remarks, ({ classId }) => classId);
  const marked = (shape: Shape): Shape => {
    if (shape.shape !== "group") return shape;
    const count = shape.id && byClass.get(shape.id)?.length;
    if (!count) return { ...shape, shapes: shape.shapes.map(marked) };
    const right = Math.max(
      ...shape.shapes.flatMap((each) => boundsIn(each, [0, 0])).map(([, , x]) => x),
    );
    return { ...shape, shapes: [...shape.shapes, badge(count, [right, 0])] };
  };
  return { ...scene, shapes: scene.shapes.map(marked) };
}

function badge(count: number, at: Point): Shape {
  const { radius, corners, fill, textSize } = BADGE;
  const points = Array.from({ length: corners }, (_, index): Point => {
    const angle = (2 * Math.PI * index) / corners;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const number = textAt([0, textSize / 3], String(count), textSize, {
    fill: PAPER,
    cut: "bold",
    isCentred: true,
  });
  return placed({ shapes: [{ shape: "outline", points, isClosed: true, fill }, number] }, at);
}
