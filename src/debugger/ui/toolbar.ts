import { html, type TemplateResult } from "lit-html";
import { fieldAt } from "../paths.js";
import type { Path } from "../../moldable/presenting/presentation.js";
import { movementButtons } from "./commands.js";
import type { Debugger } from "./debugger.js";

const VIEWS = [
  ["Variables", undefined],
  ["Sequence", "sequence"],
  ["Objects", "objects"],
] as const;

const HINT = "Open a variable, or a field in a Raw view, to go back to where it last changed.";

/** The buttons above the timeline. The path is that of the inspector's last pane. */
export function toolbarTemplate(tool: Debugger, open: Path): TemplateResult {
  const { controller, diagrams } = tool;
  const field = fieldAt(open);
  const goBack = (): unknown => (field ? controller.goToLastChange(open) : controller.say(HINT));
  const views = VIEWS.map(
    ([name, kind]) =>
      html`<button aria-pressed=${kind === diagrams.kind} @click=${() => diagrams.show(kind)}>
        ${name}
      </button>`,
  );
  return html`<div class="dbg-toolbar">
    <button class="primary" title="Run again (Ctrl+Enter)" @click=${() => tool.runAgain()}>
      Run
    </button>
    ${movementButtons(controller, -1)}${movementButtons(controller, 1)}
    <button class="dbg-last-change" title=${HINT} @click=${goBack}>
      ↶ Last change${field ? html` of <code>${field}</code>` : ""}
    </button>
    <div class="button-group dbg-views" role="group" aria-label="View">${views}</div>
    <button @click=${() => tool.capture()}>Capture</button>
  </div>`;
}
