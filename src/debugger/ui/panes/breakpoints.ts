import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Breakpoint } from "../../breakpoints.js";
import { nameAndLine } from "../../program.js";
import type { DebuggerController } from "../controller.js";
import { smallButton } from "../layout/panel.js";
import { LatestAnswer } from "../sessions/latest-answer.js";

/** The breakpoints with their conditions, right below the code, and scrolled to the newest. */
export class BreakpointList {
  private readonly warnings: LatestAnswer<(string | undefined)[]>;

  constructor(
    private readonly controller: DebuggerController,
    onChange: () => void,
    private readonly showLine: (file: string, line: number) => void,
  ) {
    this.warnings = new LatestAnswer(onChange);
  }

  template(): TemplateResult {
    const { controller } = this;
    const { breakpoints } = controller;
    const warnings = this.warningsAbout(breakpoints.map(({ condition = "" }) => condition));
    const replace = (old: Breakpoint, ...next: Breakpoint[]): void =>
      controller.setBreakpoints(breakpoints.flatMap((each) => (each === old ? next : each)));
    const rows = breakpoints.map((breakpoint, index) => {
      const { file, line, condition = "" } = breakpoint;
      const place = nameAndLine(breakpoint);
      const change = (event: Event): void =>
        replace(breakpoint, { file, line, condition: (event.target as HTMLInputElement).value });
      return html`<div data-present=${breakpoint === breakpoints.at(-1) ? place : nothing}>
        <div class="dbg-row">
          <button @click=${() => this.showLine(file, line)}><code>${place}</code></button>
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
        <p class="dbg-warning" aria-live="polite">${warnings[index]}</p>
      </div>`;
    });
    const hint = html`<p>For a breakpoint, click left of a line number, or press F9.</p>`;
    return html`<div class="dbg-panel dbg-breakpoints" role="group" aria-label="Breakpoints">
      <div class="dbg-content">${rows.length > 0 ? rows : hint}</div>
    </div>`;
  }

  /** A session that cannot answer says so at the next command. */
  private warningsAbout(conditions: string[]): (string | undefined)[] {
    const { session, overview } = this.controller;
    if (!session || !overview || !conditions.some(Boolean)) return [];
    const key = [session, conditions.join("\n")];
    const answer = this.warnings.request(key, () => session.ask("warningsAbout", conditions));
    return Array.isArray(answer) ? answer : [];
  }
}
