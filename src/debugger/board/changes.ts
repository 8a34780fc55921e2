// Objects do not outlive a step, so what tells a change is how a pane read before.
import type { Drawing, Mark } from "../../moldable/drawing.js";
import type { Content, Pane } from "../../moldable/presenting/presentation.js";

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

/** A group that stays in its place and looks different is outlined. One that moves glides anyway. */
function markedDrawing(drawing: Drawing, earlier: Drawing): Drawing {
  const before = new Map(earlier.marks.map((mark) => [mark.key, mark]));
  const outlines = drawing.marks.flatMap((mark): Mark[] => {
    const old = before.get(mark.key);
    if (mark.shape !== "group" || old?.shape !== "group" || !mark.name) return [];
    const [outline] = mark.marks;
    const isPiece = outline?.role === "piece";
    const hasChanged = mark.name !== old.name || textsIn(mark) !== textsIn(old);
    if (!outline || isPiece || !hasChanged || !["rect", "circle"].includes(outline.shape))
      return [];
    const marks = [{ ...outline, role: "highlight" as const, colour: undefined, key: undefined }];
    return [{ shape: "group", at: mark.at, scale: mark.scale, key: `changed ${mark.key}`, marks }];
  });
  return { ...drawing, marks: [...drawing.marks, ...outlines] };
}

function textsIn({ marks }: Extract<Mark, { shape: "group" }>): string {
  return marks.map((mark) => (mark.shape === "label" ? mark.text : "")).join("");
}
