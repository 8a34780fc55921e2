import type { Playable } from "../games/playable.js";
import { Inspector, type Column } from "./inspector/inspector.js";
import type { LiveTable } from "./table/live-table.js";

/** A live table with an inspector beside it. A click on the board opens that object. */
export function workbench<Game extends Playable<Move>, Move>(
  table: LiveTable<Game, Move>,
  columns: readonly Column[],
): HTMLElement {
  const inspector = new Inspector(table.source, columns);
  table.onInspect = (step) => void inspector.open(0, step);
  const element = document.createElement("div");
  element.className = "workbench";
  element.append(table.element, inspector.element);
  return element;
}
