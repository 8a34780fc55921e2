// A link runs no code. Its panes that need some wait for the reader, and must say so.
import { emptyPane } from "../../moldable/object-source.js";
import type { Pane } from "../../moldable/presenting/presentation.js";
import type { Column } from "./column.js";

/** Whether a column has brought a view's code that the reader has not applied. */
export function waitsForApply({ draft }: Column, { customView }: Pane): boolean {
  return draft !== undefined && draft !== customView?.code;
}

/** The first of some panes that waits for the reader, or -1. */
export function firstWaiting(columns: readonly Column[], panes: readonly Pane[]): number {
  return panes.findIndex(
    (pane, index) => pane.content.kind === "unasked" || waitsForApply(columns[index] ?? {}, pane),
  );
}

/** The panes, with a word of explanation in those that are empty because an earlier one waits. */
export function withWaitingExplained(columns: readonly Column[], panes: readonly Pane[]): Pane[] {
  const waiting = firstWaiting(columns, panes);
  const cause = panes[waiting];
  if (!cause) return [...panes];
  const button = cause.content.kind === "unasked" ? "Run" : "Apply";
  const message = `This pane waits for code that came with the link. Read it in the pane “${cause.label}”, further left, and press ${button} there.`;
  return panes.map((pane, index) =>
    index > waiting && pane.titles.length === 0 && pane.content.kind === "error"
      ? emptyPane(`Waits for ${button}`, { kind: "error", message })
      : pane,
  );
}
