import { html, noChange, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { DebuggerController } from "../controller.js";

/** A slider over the whole run, above a profile of how deep the calls are. */
export function timelineTemplate(controller: DebuggerController): TemplateResult {
  const { steps = 0, depthProfile = [] } = controller.overview ?? {};
  const deepest = Math.max(1, ...depthProfile);
  const profile = depthProfile.map((depth, part) => `V${deepest - depth}H${part + 1}`).join("");
  const [step, all] = [Math.min(controller.moment.step + 1, steps), steps].map((n) =>
    n.toLocaleString("en"),
  );
  const scrub = (event: Event): void =>
    controller.goTo((event.target as HTMLInputElement).valueAsNumber);
  const value = String(controller.moment.step);
  // While commands are under way, the slider is left where the reader's hand has it.
  return html`<div class="dbg-timeline">
    <div>
      <svg
        viewBox="0 0 ${depthProfile.length || 1} ${deepest}"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d="M0 ${deepest}${profile}V${deepest}z" />
      </svg>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext="Step ${step} of ${all}"
        min="0"
        max=${Math.max(0, steps - 1)}
        .value=${controller.isBusy ? noChange : live(value)}
        @input=${scrub}
      />
    </div>
    <span class="dbg-count">Step ${step} of ${all}</span>
  </div>`;
}

/** What the reader should know just now: why the run ended, and what the last command found. */
export function statusTemplate(controller: DebuggerController, isEdited: boolean): TemplateResult {
  const [style, text] = statusOf(controller, isEdited);
  const note = controller.note ? html`<strong>${controller.note}</strong>` : "";
  const whole = [text, ...(controller.overview?.warnings ?? [])].join(" ");
  return html`<p class="dbg-status dbg-${style}" role="status">${note} <span>${whole}</span></p>`;
}

function statusOf(
  { overview, sourceError, isBusy }: DebuggerController,
  isEdited: boolean,
): [string, string] {
  if (isEdited) return ["plain", "The code has changed. Press Run, or Ctrl+Enter."];
  if (sourceError) return ["failed", sourceError.message];
  if (!overview) return ["plain", isBusy ? "Running…" : ""];
  const { kind, message } = overview.ending;
  if (kind === "finished") return ["passed", "The run ends without an error."];
  if (kind === "threw") return ["failed", `The run ends with ${message}`];
  return ["failed", `The run was stopped. ${message}`];
}
