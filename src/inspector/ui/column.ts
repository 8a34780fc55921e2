import type { Pane, Path, Settings, Step } from "../../moldable/presenting/presentation.js";

/** What the reader has chosen in one column of an inspector. */
export interface Column {
  /** How its object is reached from the column before. The first column has no step. */
  readonly step?: Step;
  readonly view?: string;
  readonly settings?: Readonly<Record<string, Settings>>;
  /** The tool that is open under the view. */
  readonly drawer?: "playground" | "source" | "new view";
  /** The code of a view that came with a link. It is shown in the drawer, and runs only if applied. */
  readonly draft?: string;
}

/** The path to the object in the last of some columns. */
export function pathOf(columns: readonly Column[]): Path {
  return columns.flatMap(({ step }) => (step ? [step] : []));
}

/** The path to the object in each of some columns. */
export function pathsOf(columns: readonly Column[]): Path[] {
  return columns.map((_, index) => pathOf(columns.slice(0, index + 1)));
}

/** A pane as it is on show, and what was asked for to get it. */
export interface OpenPane {
  readonly path: Path;
  readonly settings?: Column["settings"];
  readonly pane: Pane;
}
