import { html, type TemplateResult } from "lit-html";
import { withCode } from "../../../ui/prose.js";
import { aboutStop, INTERRUPTED } from "../../recorded.js";
import type { Debugger } from "../debugger.js";

const WAITS = "The program waits for your input.";
const PHASES = { building: "Building…", running: "Running…", waiting: WAITS, over: "Opening…" };

/** What the reader should know just now: why the run ended, and what the last command found. */
export function statusTemplate(tool: Debugger): TemplateResult {
  const { note, overview } = tool.controller;
  const [style, text] = statusOf(tool);
  const whole = [text, ...(overview?.warnings ?? [])].join(" ");
  // The explanation of a memory fault has code in backticks, and needs a row of its own.
  const isExplained = style === "failed" && overview?.ending.places !== undefined;
  // prettier-ignore
  return html`<p class="dbg-status dbg-${style} ${isExplained ? "dbg-explained" : ""}" role="status" tabindex="0">${note ? html`<strong>${note}</strong> ` : ""}<span>${isExplained ? withCode(whole) : whole}</span>${placesTemplate(tool)}</p>`;
}

/** A way to each step that explains a memory fault, and back to the fault. */
function placesTemplate({ controller, code, running }: Debugger): TemplateResult[] {
  const ending = running || code.isEdited ? undefined : controller.overview?.ending;
  if (!ending?.places?.length) return [];
  // prettier-ignore
  return [...ending.places, { label: "Where it went wrong", step: ending.step }].map(
    ({ label, step }) => html` <button aria-pressed=${controller.moment.step === step} @click=${() => controller.goTo(step)}>${label}</button>`,
  );
}

function statusOf({ controller, code, running, complaint }: Debugger): [string, string] {
  const { overview, sourceError, isBusy } = controller;
  if (running) {
    const { phase } = running.progress;
    return [phase === "waiting" ? "waits" : "working", PHASES[phase]];
  }
  if (complaint) return [complaint.includes("\n") ? "failed dbg-verbatim" : "failed", complaint];
  if (code.isEdited) return ["plain", "The code has changed. Press Run, or Ctrl+Enter."];
  if (sourceError) return ["failed", sourceError.message];
  if (!overview) return isBusy ? ["working", PHASES.running] : ["plain", ""];
  const { kind, message, waitsForInput, isFault } = overview.ending;
  if (waitsForInput) return ["waits", `${WAITS} Type it below the output.`];
  if (kind === "finished" && overview.leaks?.length)
    return ["plain", "The run ends without an error, but some memory is never freed."];
  if (kind === "finished") return ["passed", "The run ends without an error."];
  if (kind === "threw") {
    const isElsewhere = isFault && controller.location?.kind !== "fault";
    const cause = isElsewhere ? message.replace("this line", "the faulty line") : message;
    return ["failed", `The run ends with ${cause}`];
  }
  if (message === INTERRUPTED) return ["plain", "This is the run up to where it was stopped."];
  return ["failed", aboutStop(message)];
}
