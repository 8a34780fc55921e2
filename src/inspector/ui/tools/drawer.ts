import type { Pane, Path, EditableSource } from "../../../moldable/presenting/presentation.js";
import type { Column } from "../column.js";
import type { PaneCallbacks } from "../callbacks.js";

/** What a drawer works with. The pane and the callbacks are always the latest. */
export interface ToolContext {
  readonly source: EditableSource;
  readonly path: Path;
  readonly column: Column;
  readonly pane: Pane;
  readonly callbacks: PaneCallbacks;
}

/** The tool under a view. It holds an editor, and so outlives the many renderings of its pane. */
export class Drawer {
  readonly element = document.createElement("div");
  private subject = "";
  private context: ToolContext | undefined;
  private followPane: (() => void) | undefined;

  /** Sees to it that the right tool is open. An open tool keeps what was typed into it. */
  update(context: ToolContext): HTMLElement | undefined {
    const { column, pane, path } = context;
    const subject = JSON.stringify([
      path,
      column.drawer,
      // A step of the debugger may lead the same path to an object of another class.
      column.drawer !== "playground" && pane.className,
      column.drawer === "source" && [pane.view, column.draft],
    ]);
    this.context = context;
    if (subject !== this.subject) {
      this.subject = subject;
      this.followPane = undefined;
      if (column.drawer) void this.open(column.drawer);
    }
    this.followPane?.();
    return column.drawer && this.element;
  }

  private async open(tool: NonNullable<Column["drawer"]>): Promise<void> {
    const container = Object.assign(document.createElement("div"), { className: "bg-drawer" });
    const latest = (): ToolContext => this.context as ToolContext;
    this.element.replaceChildren(container);
    try {
      const { openPlayground, openViewEditor } = await import("./tools.js");
      if (tool === "playground") return openPlayground(container, latest);
      const followPane = await openViewEditor(container, latest);
      if (this.element.contains(container)) this.followPane = followPane;
    } catch (error) {
      container.textContent = `The editor could not be opened: ${(error as Error).message}`;
    }
  }
}
