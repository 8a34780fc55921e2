// Where everything stands: the board and the output, the code and its stack, and what is explored.
import { html, nothing, type TemplateResult } from "lit-html";
import { inputTemplate, runningTemplate } from "../console/input.js";
import type { Debugger } from "../debugger.js";
import { leaksTemplate } from "../panes/leaks.js";
import { stackTemplate } from "../panes/stack.js";
import { statusTemplate } from "../panes/status.js";
import { testsTemplate } from "../panes/tests.js";
import { timelineTemplate } from "../panes/timeline.js";
import { watchesTemplate } from "../panes/watches.js";
import { codeBarTemplate, toolbarTemplate, viewsTemplate } from "../toolbar.js";
import { MAX_ZOOM } from "../turns/board-pane.js";
import { splitTemplate } from "./split.js";

/** The usual percentages of the width for the first column. A wide board gets more. */
const FIRST_COLUMN = { outputOnly: 22, besideDiagram: 22, least: 32, most: 44, perPixel: 1 / 15 };

/** The usual percentages of that column's height for the board. A flat one leaves more to the output. */
const BOARD_ROW = { least: 35, most: 74, whileWaiting: 55, heading: 10 };

/** The size of the panes together on a laptop, in pixels. */
const LAPTOP = { width: 1325, height: 680 };

/** The whole debugger. */
export function layoutTemplate(tool: Debugger): TemplateResult {
  const { controller, running } = tool;
  const board = tool.board.template();
  // A diagram needs more room, and so has dividers of its own.
  const beside = tool.diagrams.kind ? " beside a diagram" : "";
  const rest = splitTemplate(
    { name: `Width of the code${beside}`, into: "columns", usualShare: beside ? 38 : 59 },
    codeColumn(tool),
    exploringColumn(tool),
  );
  const usualShare = beside ? FIRST_COLUMN.besideDiagram : firstShare(tool, board !== nothing);
  const columns = splitTemplate(
    { name: `Width of the board${beside}`, into: "columns", usualShare },
    boardColumn(tool, board, usualShare),
    rest,
  );
  const isLive = running && running.progress.phase !== "building";
  return html`<div class="dbg-top">${toolbarTemplate(tool)}${statusTemplate(tool)}</div>
    ${timelineTemplate(controller)}
    <div class="dbg-main ${controller.stack.length === 0 ? "dbg-idle" : ""}">
      <div ?inert=${isLive}>${columns}</div>
      ${isLive ? runningTemplate(running) : nothing}
    </div>`;
}

function firstShare({ board, controller, waitsForInput }: Debugger, hasBoard: boolean): number {
  const { outputOnly, least, most, perPixel } = FIRST_COLUMN;
  if (!hasBoard && !waitsForInput && !controller.overview?.tests?.length) return outputOnly;
  const { width, height } = board.size;
  // More width is of no use to a board that the height holds back.
  return Math.min(most, Math.max(least, width > 1.2 * height ? width * perPixel : 0));
}

function boardColumn(tool: Debugger, board: unknown, columnShare: number): TemplateResult {
  const { least, most, whileWaiting, heading } = BOARD_ROW;
  const { width, height } = tool.board.size;
  const zoom = Math.min(MAX_ZOOM, (columnShare / 100) * (LAPTOP.width / width));
  const needed = width > 0 ? heading + (100 * zoom * height) / LAPTOP.height : most;
  const usualShare = Math.max(least, Math.min(needed, tool.waitsForInput ? whileWaiting : most));
  const input = tool.waitsForInput ? inputTemplate((line) => tool.answer(line)) : nothing;
  return html`${testsTemplate(tool.controller)}${leaksTemplate(tool.controller)}
  ${splitTemplate({ name: "Height of the board", into: "rows", usualShare }, board, tool.output.template(input))}`;
}

function codeColumn(tool: Debugger): TemplateResult {
  return splitTemplate(
    { name: "Height of the code", into: "rows", usualShare: 68 },
    html`<div class="dbg-code">
      ${codeBarTemplate(tool)}${tool.code.editor.element}${tool.breakpoints.template()}
    </div>`,
    splitTemplate(
      { name: "Width of the call stack", into: "columns", usualShare: 45 },
      stackTemplate(tool),
      watchesTemplate(tool),
    ),
  );
}

function exploringColumn(tool: Debugger): TemplateResult {
  const { view, inspector, history } = tool;
  const others = {
    Turns: tool.turnList,
    Calls: tool.callTree,
    Sequence: tool.diagrams,
    Objects: tool.diagrams,
  };
  // A view that is being written needs the room. The inspector stays in the page, and so keeps it.
  const isWriting = inspector.columns.some(({ drawer }) => drawer);
  const explored = html`<div class="dbg-variables" ?hidden=${view !== "Variables"}>
      ${inspector.element}
    </div>
    ${view === "Variables" ? nothing : others[view].template()}`;
  return html`${viewsTemplate(tool)}
  ${splitTemplate(
    { name: "Height of the variables", into: "rows", usualShare: 56 },
    explored,
    view === "Variables" && !isWriting ? history.template() : nothing,
  )}`;
}
