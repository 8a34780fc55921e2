// Where everything stands: the board and the output, the code and its stack, and what is explored.
import { html, nothing, type TemplateResult } from "lit-html";
import { inputTemplate, runningTemplate } from "../console/input.js";
import type { Debugger } from "../debugger.js";
import { breakpointsTemplate } from "../panes/breakpoints.js";
import { stackTemplate } from "../panes/stack.js";
import { statusTemplate } from "../panes/status.js";
import { testsTemplate } from "../panes/tests.js";
import { timelineTemplate } from "../panes/timeline.js";
import { watchesTemplate } from "../panes/watches.js";
import { codeBarTemplate, toolbarTemplate, viewsTemplate } from "../toolbar.js";
import { splitTemplate } from "./split.js";

/** The usual percentages of the width for the first column. Text gets more for each character. */
const FIRST_COLUMN = { outputOnly: 22, board: 32, perCharacter: 0.4, most: 44, besideDiagram: 22 };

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
    boardColumn(tool, board),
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
  const { outputOnly, perCharacter, most } = FIRST_COLUMN;
  if (!hasBoard && !waitsForInput && !controller.overview?.tests?.length) return outputOnly;
  return Math.min(most, Math.max(FIRST_COLUMN.board, board.columns * perCharacter));
}

function boardColumn(tool: Debugger, board: unknown): TemplateResult {
  const input = tool.waitsForInput ? inputTemplate((line) => tool.answer(line)) : nothing;
  const usualShare = tool.waitsForInput ? 55 : 74;
  return html`${testsTemplate(tool.controller)}
  ${splitTemplate({ name: "Height of the board", into: "rows", usualShare }, board, tool.output.template(input))}`;
}

function codeColumn(tool: Debugger): TemplateResult {
  return splitTemplate(
    { name: "Height of the code", into: "rows", usualShare: 68 },
    html`<div class="dbg-code">
      ${codeBarTemplate(tool)}${tool.code.editor.element}${breakpointsTemplate(tool)}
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
