import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { pathOf } from "../../inspector/ui/column.js";
import { fieldAt } from "../paths.js";
import { shortName } from "../program.js";
import { capture } from "./captures/capture.js";
import { movementButtons } from "./commands.js";
import type { Debugger } from "./debugger.js";

const VIEWS = ["Variables", "Turns", "Calls", "Sequence", "Objects"] as const;

/** What can be on show beside the code. */
export type ViewName = (typeof VIEWS)[number];

const HINT = "Open a variable, a field or a cell, to go back to where it last changed.";

/** The buttons above the timeline. */
export function toolbarTemplate(tool: Debugger): TemplateResult {
  const { controller } = tool;
  const open = pathOf(tool.inspector.columns);
  const field = fieldAt(open);
  const canGoBack = field !== undefined || open.length > 1;
  const goBack = (): unknown =>
    canGoBack ? controller.goToLastChange(open) : controller.say(HINT);
  return html`<div class="dbg-toolbar">
    <button class="primary" title="Run again (Ctrl+Enter)" @click=${() => tool.runAgain()}>
      Run
    </button>
    ${movementButtons(controller, -1)}${movementButtons(controller, 1)}
    <button class="dbg-last-change" title=${HINT} @click=${goBack}>
      ↶ Last change${field ? html` of <code>${field}</code>` : ""}
    </button>
    <button @click=${() => capture(tool)}>Capture</button>
  </div>`;
}

/** The choice of a file, as the editor's title bar, and of the line at which a turn begins. */
export function codeBarTemplate(tool: Debugger): TemplateResult {
  const { controller, code, program } = tool;
  const files = new Set([program.entry, code.file, ...(controller.overview?.files ?? [])].sort());
  const choose = (event: Event): void =>
    tool.showLine((event.target as HTMLSelectElement).value, 1);
  const options = [...files].map(
    (file) =>
      html`<option value=${file} .selected=${live(file === code.file)}>${shortName(file)}</option>`,
  );
  return html`<header>
    <select aria-label="File" @change=${choose}>
      ${options}
    </select>
    <button
      title="Divide the run at the line that has the cursor, or at the calls of its method"
      @click=${() => controller.beginTurnsAt({ file: code.file, line: code.cursorLine })}
    >
      A turn begins here
    </button>
  </header>`;
}

/** The choice of what is on show beside the code. */
export function viewsTemplate(tool: Debugger): TemplateResult {
  const buttons = VIEWS.map(
    (name) =>
      html`<button aria-pressed=${name === tool.view} @click=${() => tool.showView(name)}>
        ${name}
      </button>`,
  );
  return html`<div class="button-group dbg-views" role="group" aria-label="View">${buttons}</div>`;
}
