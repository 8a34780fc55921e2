import type { Drawing } from "./drawing.js";

/**
 * The name of the method in which a class lists its views.
 * It is a registered symbol, so that two copies of this package agree on it.
 */
export const views: unique symbol = Symbol.for("boardglass.views");

/** A titled, lazy description of one way to look at an object. */
export type View =
  | { readonly kind: "text"; readonly title: string; text(): string }
  | { readonly kind: "code"; readonly title: string; code(): string | Excerpt }
  | { readonly kind: "diff"; readonly title: string; texts(): Record<string, string> }
  | { readonly kind: "fields"; readonly title: string; fields(): Record<string, unknown> }
  | {
      readonly kind: "table";
      readonly title: string;
      rows(): Iterable<unknown>;
      readonly columns: Record<string, (row: never, index: number) => unknown>;
      /** For rows that move: a lasting key in place of the index, and what a click opens. */
      linkOf?(row: unknown): { readonly key: string; readonly value: unknown };
    }
  | {
      readonly kind: "chart";
      readonly title: string;
      rows(): Iterable<unknown>;
      readonly columns: Record<string, (row: never, index: number) => unknown>;
      readonly mark?: ChartMark;
    }
  | {
      readonly kind: "tree";
      readonly title: string;
      roots(): Iterable<unknown>;
      children(node: unknown): Iterable<unknown>;
    }
  | { readonly kind: "picture"; readonly title: string; drawing(): Drawing }
  | {
      readonly kind: "graph";
      readonly title: string;
      roots(): Iterable<unknown>;
      edges(node: unknown): Iterable<Edge<unknown>>;
      readonly depth: number;
    }
  | { readonly kind: "stack"; readonly title: string; parts(): readonly View[] }
  | { readonly kind: "forward"; readonly title: string; target(): unknown; readonly view?: string }
  | { readonly kind: "raw"; readonly title: string; target(): unknown };

/** Some lines out of a source file. */
export interface Excerpt {
  /** The lines themselves. */
  readonly text: string;
  /** The number of the first line in its file. */
  readonly firstLine?: number;
  /** The number of a line to mark. */
  readonly markedLine?: number;
}

/** How a chart draws its numbers. */
export type ChartMark = "bar" | "line" | "dot";

/** An arrow of a graph: its caption, and the node that it points to. */
export type Edge<Node> = readonly [caption: string, target: Node];

/** Text, shown as it is in a fixed-width font. */
export function text(title: string, text: () => string): View {
  return { kind: "text", title, text };
}

/** Source code with line numbers. */
export function code(title: string, code: () => string | Excerpt): View {
  return { kind: "code", title, code };
}

/** Two named texts side by side, such as `{ Expected, Actual }`, with their differences marked. */
export function diff(title: string, texts: () => Record<string, string>): View {
  return { kind: "diff", title, texts };
}

/** Named values, one to a line. A click opens the value. */
export function fields(title: string, fields: () => Record<string, unknown>): View {
  return { kind: "fields", title, fields };
}

/** A row for each item and a column for each function. A click opens the item, or a cell's object. */
export function table<Row>(
  title: string,
  rows: () => Iterable<Row>,
  columns: Record<string, (row: Row, index: number) => unknown>,
): View {
  return { kind: "table", title, rows, columns };
}

/**
 * A table's columns as a chart: the numbers of each further column, by the first. A click opens the
 * row's item. By default, names get bars, and numbers or dates a line.
 */
export function chart<Row>(
  title: string,
  rows: () => Iterable<Row>,
  columns: Record<string, (row: Row, index: number) => unknown>,
  mark?: ChartMark,
): View {
  return { kind: "chart", title, rows, columns, mark };
}

/** Nested items. Children are asked for only when their parent is unfolded. */
export function tree<Node>(
  title: string,
  roots: () => Iterable<Node>,
  children: (node: Node) => Iterable<Node>,
): View {
  return { kind: "tree", title, roots, children };
}

/** A drawing made of marks. A click on a mark opens the object that it names. */
export function picture(title: string, drawing: () => Drawing): View {
  return { kind: "picture", title, drawing };
}

/** Boxes and arrows, found by following edges from the roots. The reader can change the depth. */
export function graph<Node>(
  title: string,
  roots: () => Iterable<Node>,
  edges: (node: Node) => Iterable<Edge<Node>>,
  depth = 2,
): View {
  return { kind: "graph", title, roots, edges, depth };
}

/** What a value holds, as it is. */
export function raw(title: string, target: () => unknown): View {
  return { kind: "raw", title, target };
}

/** Several views in one tab. Where there is room, a board has a board or fields beside it. */
export function stack(title: string, parts: () => readonly View[]): View {
  return { kind: "stack", title, parts };
}

/** Another object's view, or its first if you name none, under a title of your own. */
export function forward(title: string, target: () => unknown, view?: string): View {
  return { kind: "forward", title, target, view };
}
