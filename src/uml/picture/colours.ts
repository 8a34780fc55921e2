import type { Change, Classifier, Marked } from "../model.js";

/** The colours of one sort of box. All are light enough to print, and none speaks alone. */
export interface Tint {
  readonly fill: string;
  readonly ink: string;
}

/** The colour of text. */
export const INK = "#1c2028";

/** The colour of lines, and of text that matters less. */
export const SLATE = "#475062";

/** The colour of the page. */
export const PAPER = "#ffffff";

/** The colours for each sort of box, and for each mark. */
export const TINTS = {
  class: { fill: "#e3ecf9", ink: SLATE },
  interface: { fill: "#ece6f8", ink: SLATE },
  enum: { fill: "#e0f1f1", ink: SLATE },
  external: { fill: "#f1f2f4", ink: "#6b7280" },
  package: { fill: "#fafbfc", ink: "#9aa2b1" },
  planned: { fill: "#fff4d1", ink: "#8a5a00" },
  added: { fill: "#dcf5e1", ink: "#136c34" },
  removed: { fill: "#fde3e1", ink: "#b3261e" },
  changed: { fill: "#ffe9d2", ink: "#a04a00" },
} satisfies Record<string, Tint>;

/** The mark that decides the colour of a class, member or relation. */
export function markOf({ change, planned }: Marked): Change | "planned" | undefined {
  return change ?? (planned ? "planned" : undefined);
}

/** The colours of a class. */
export function tintOf(box: Classifier): Tint {
  return TINTS[markOf(box) ?? (box.external ? "external" : box.kind)];
}

/** The colour of a member or relation. */
export function inkOf(marked: Marked, usual: string): string {
  const mark = markOf(marked);
  return mark ? TINTS[mark].ink : usual;
}
