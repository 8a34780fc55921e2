import { Address, type Subject } from "../../inspector/ui/address.js";
import { inspectorOn } from "../../inspector/ui/inspect.js";
import type { Column, Inspector } from "../../inspector/ui/inspector.js";
import { siteCodebase } from "../../inspector/ui/site-codebase.js";
import { TableLink } from "../play/table-link.js";
import { isRecordable } from "../play/table-state.js";
import type { LiveTable } from "./live-table.js";

/**
 * A live table with an inspector beside it. A click on the board opens that object. Unless it is
 * told not to, it keeps the page's address a link to all this, so a page has only one.
 */
export function inspectedTable(
  table: LiveTable,
  columns: readonly Column[],
  { linked = true } = {},
): HTMLElement & { inspector: Inspector } {
  const inspector = inspectorOn(table.source, columns, siteCodebase);
  table.onInspect = (step) => void inspector.open(0, step);
  if (linked) new Address(inspector, gameOn(table));
  const element = document.createElement("div");
  element.className = "inspected-table";
  // Only a page with several tables has some that are not linked.
  if (!linked) element.dataset.drafts = table.definition.name;
  element.append(table.element, inspector.element);
  return Object.assign(element, { inspector });
}

function gameOn(table: LiveTable): Subject {
  const link = new TableLink(table.source);
  return {
    element: table.element,

    get isKept() {
      return table.saved?.isKept ?? false;
    },

    capture: (panes) => link.capture(table, panes).data,

    reach: (panes) => (link.hasStaleAction(table, panes) ? 1 : panes.length),

    shortcoming(panes) {
      const { definition, timeline } = table;
      const fits = [timeline.game, timeline.whole].every((game) => isRecordable(definition, game));
      if (!fits) return "it cannot hold what was changed by hand in this game";
      if (link.hasStaleAction(table, panes))
        return "it leaves out what an action showed earlier in the game";
      const { isComplete } = link.capture(table, panes);
      return isComplete ? undefined : "a pane whose object is no longer there will open empty";
    },

    restore(data, paths, wasKept) {
      const { saved, definition } = table;
      const linked = link.read(definition, data);
      // The address of a reload may be behind the kept game, which another tab has played on.
      if (wasKept && saved?.hasOtherThan(linked)) return;
      link.recall(definition, data, paths);
      if (saved) saved.visit(linked);
      else table.show(linked);
    },
  };
}
