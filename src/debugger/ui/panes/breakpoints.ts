import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Breakpoint } from "../../breakpoints.js";
import { nameAndLine } from "../../program.js";
import type { Debugger } from "../debugger.js";
import { smallButton } from "../layout/panel.js";

/** The breakpoints with their conditions, right below the code, and scrolled to the newest. */
export function breakpointsTemplate(tool: Debugger): TemplateResult {
  const { controller } = tool;
  const { breakpoints } = controller;
  const replace = (old: Breakpoint, ...next: Breakpoint[]): void =>
    controller.setBreakpoints(breakpoints.flatMap((each) => (each === old ? next : each)));
  const rows = breakpoints.map((breakpoint) => {
    const { file, line, condition = "" } = breakpoint;
    const place = nameAndLine(breakpoint);
    const change = (event: Event): void =>
      replace(breakpoint, { file, line, condition: (event.target as HTMLInputElement).value });
    return html`<div data-present=${breakpoint === breakpoints.at(-1) ? place : nothing}>
      <div class="dbg-row">
        <button @click=${() => tool.showLine(file, line)}><code>${place}</code></button>
        <input
          aria-label="Condition at ${place}"
          placeholder="Condition (optional)"
          spellcheck="false"
          autocapitalize="off"
          .value=${live(condition)}
          @input=${change}
        />
        ${smallButton("×", `Remove the breakpoint at ${place}`, () => replace(breakpoint))}
      </div>
      <p class="dbg-warning" aria-live="polite">${controller.warnings.get(condition)}</p>
    </div>`;
  });
  const hint = html`<p>For a breakpoint, click left of a line number, or press F9.</p>`;
  return html`<div class="dbg-panel dbg-breakpoints" role="group" aria-label="Breakpoints">
    <div class="dbg-content">${rows.length > 0 ? rows : hint}</div>
  </div>`;
}
