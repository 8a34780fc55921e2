// Objects do not outlive a step, so what tells a change is how a pane read before.
import { circle, rect, type Drawing, type Mark } from "../../moldable/drawing.js";
import type { Content, Pane } from "../../moldable/presenting/presentation.js";

type Group = Extract<Mark, { shape: "group" }>;

/** A pane in which the fields and the squares stand out that were different in an earlier one. */
export function markChanges(pane: Pane, earlier: Pane | undefined): Pane {
  if (earlier?.view !== pane.view || earlier.className !== pane.className) return pane;
  return { ...pane, content: marked(pane.content, earlier.content) };
}

function marked(content: Content, earlier: Content): Content {
  if (content.kind === "picture" && earlier.kind === "picture")
    return { ...content, drawing: markedDrawing(content.drawing, earlier.drawing) };
  if (content.kind !== "fields" || earlier.kind !== "fields") return content;
  const texts = new Map(earlier.fields.map(({ name, value }) => [name, value.text]));
  const fields = content.fields.map((field) => ({
    ...field,
    changed: (texts.get(field.name) ?? field.value.text) !== field.value.text,
  }));
  return { ...content, fields };
}

/** The squares that look different are outlined. If there are none, the pieces that have moved are. */
function markedDrawing(drawing: Drawing, earlier: Drawing): Drawing {
  const before = new Map(earlier.marks.map((mark) => [mark.key, mark]));
  const changed = drawing.marks.filter((mark): mark is Group => {
    const old = before.get(mark.key);
    if (mark.shape !== "group" || old?.shape !== "group" || !mark.name) return false;
    return mark.name !== old.name || textsIn(mark) !== textsIn(old);
  });
  const squares = changed.filter(({ marks }) => marks[0]?.role !== "piece");
  const marks = drawing.marks.map((mark) => {
    const group = (squares.length > 0 ? squares : changed).find((each) => each === mark);
    return group ? { ...group, marks: [...group.marks, ...outlineOf(group)] } : mark;
  });
  return { ...drawing, marks };
}

/** It stays inside a square, which its neighbours may cover, and goes around a piece. */
function outlineOf({ marks: [first] }: Group): Mark[] {
  const options = { role: "highlight", key: "changed" } as const;
  if (first?.shape === "circle")
    return [circle(first.at, first.radius + (first.role === "piece" ? 3 : 1), options)];
  if (first?.shape !== "rect") return [];
  const [[x, y], [width, height]] = [first.at, first.size];
  return [rect([x + 1, y + 1], [width - 2, height - 2], options)];
}

function textsIn({ marks }: Group): string {
  return marks.map((mark) => (mark.shape === "label" ? mark.text : "")).join("");
}
