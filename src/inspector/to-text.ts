import { InputError } from "../input/input-error.js";
import { printable } from "../input/printable.js";
import { asText } from "../moldable/presenting/as-text.js";
import { chartDrawing } from "../moldable/pictures/chart-drawing.js";
import { label, type Drawing } from "../moldable/drawing.js";
import { counted, labelOf } from "../moldable/label.js";
import { present } from "../moldable/presenting/present.js";
import type { Content } from "../moldable/presenting/presentation.js";
import { viewsOf } from "../moldable/standard-views/standard-views.js";
import { toSvg as drawingToSvg } from "../moldable/pictures/svg.js";
import type { View } from "../moldable/view.js";

const NOTE_SIZE = { width: 200, height: 24 };

/** How much of a view is wanted. `Infinity` asks for all. */
export interface Extent {
  /** How many levels below the first to unfold, in a tree, a graph or the Raw view. */
  readonly depth?: number;
  /** The most rows, fields or items; 50 by default. With `Infinity`, long texts stay whole too. */
  readonly rows?: number;
}

/**
 * One of a value's views as plain text, for a terminal or a snapshot test. What is left out is
 * counted at the end, and control characters are spelt out. A tree shows only its roots, each with
 * a `+` if it has children, so give a snapshot `{ depth: Infinity, rows: Infinity }`.
 * @param title The view's title, in any letter case. By default, the first view.
 */
export function toText(value: unknown, title?: string, extent: Extent = {}): string {
  const content = contentOf(viewOf(value, title), extent);
  // Whoever asks for all rows may well take that for the whole tree.
  const folded = extent.rows !== undefined && extent.depth === undefined ? foldedIn(content) : 0;
  const note = `\n… with ${counted(folded, "folded item")}; { depth: Infinity } unfolds all`;
  return printable(asText(content, extent.rows) + (folded > 0 ? note : ""));
}

function foldedIn(content: Content): number {
  if (content.kind === "tree") return content.branches.filter((it) => it.state === "folded").length;
  const parts = content.kind === "stack" ? content.parts : [];
  return parts.reduce((sum, part) => sum + foldedIn(part.content), 0);
}

/**
 * A picture, grid, graph or chart as the text of an SVG file, in light colours. Of a stack, the first.
 * @param title The view's title, in any letter case. By default, the first view.
 */
export function toSvg(value: unknown, title?: string, extent: Extent = {}): string {
  const view = viewOf(value, title);
  for (const part of partsOf(view, extent)) {
    if (part.kind === "picture") return drawingToSvg(part.drawing);
    if (part.kind === "chart") return drawingToSvg(chartDrawing(part));
    if (part.kind === "graph") return drawingToSvg(withHiddenCounted(part.drawing, part.hidden));
  }
  throw new InputError(
    `the view "${view.title}" cannot be written as SVG; choose a picture, a grid, a graph or a chart`,
  );
}

function withHiddenCounted(graph: Drawing, hidden: number): Drawing {
  if (hidden === 0) return graph;
  const note = `… and ${counted(hidden, "more arrow")}`;
  return {
    width: Math.max(graph.width, NOTE_SIZE.width),
    height: graph.height + NOTE_SIZE.height,
    marks: [
      ...graph.marks,
      label([4, graph.height + NOTE_SIZE.height / 2], note, { anchor: "start" }),
    ],
  };
}

/** The view of some title, or the first one. */
export function viewOf(value: unknown, title?: string): View {
  if (title !== undefined && typeof title !== "string") {
    throw new InputError("the title of a view must be a string; options come after it");
  }
  const { all } = viewsOf(value);
  const view =
    all.find((each) => each.title === (title ?? each.title)) ??
    all.find((each) => each.title.toLowerCase() === title?.toLowerCase());
  if (view) return view;
  const titles = all.map((each) => each.title).join(", ");
  throw new InputError(`${labelOf(value)} has no view "${title}"; its views are ${titles}`);
}

/** A view worked out to some extent. */
export function contentOf(view: View, { depth, rows }: Extent): Content {
  for (const [name, count, least] of [
    ["depth", depth, 0],
    ["rows", rows, 1],
  ] as const) {
    if (count === undefined || (count >= least && Math.floor(count) === count)) continue;
    throw new InputError(`${name} must be a whole number from ${least}, or Infinity`);
  }
  return present(view, { everywhere: { depth, rows, whole: rows === Infinity } });
}

/** A view's content, with stacks taken apart. Throws if any part of it has failed. */
export function partsOf(view: View, extent: Extent): Content[] {
  const inside = (content: Content): Content[] => {
    if (content.kind === "stack") return content.parts.flatMap((part) => inside(part.content));
    if (content.kind !== "error") return [content];
    throw new InputError(`the view "${view.title}" failed: ${content.message}`);
  };
  return inside(contentOf(view, extent));
}
