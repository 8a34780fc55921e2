import { html, type TemplateResult } from "lit-html";
import type { ExampleCode, Exercise } from "../exercise.js";
import type { Finding } from "../harness.js";
import { diffTemplate } from "../../../inspector/ui/content/text.js";
import type { CheckResult } from "./checker.js";

/** What the list of examples shows, and what a click in it does. */
export interface Feedback {
  readonly report: CheckResult | undefined;
  /** The index of the example that is unfolded. */
  readonly chosen: number;
  choose(example: number): void;
  /** Opens the debugger on one example, or on all. */
  debug(example?: ExampleCode): void;
}

/** A report in one sentence. */
export function summaryOf({ findings, fault }: CheckResult): string {
  const passing = findings.filter(({ failure }) => !failure).length;
  if (fault) return fault;
  if (passing === findings.length) return `All ${passing} examples pass. Well done!`;
  return `${passing} of ${findings.length} examples ${passing === 1 ? "passes" : "pass"}.`;
}

/** The examples with their marks. One is unfolded, to show its code and how it failed. */
export function feedbackTemplate({ examples }: Exercise, feedback: Feedback): TemplateResult {
  const { report, chosen } = feedback;
  const items = examples.map((example, index) => {
    const finding = report?.findings[index];
    const [sign, state] = !finding
      ? ["○", "Not checked"]
      : finding.failure
        ? ["✗", "Fails"]
        : ["✓", "Passes"];
    return html`<li data-state=${state}>
      <button aria-expanded=${index === chosen} @click=${() => feedback.choose(index)}>
        <span role="img" aria-label="${state}:">${sign}</span> ${example.title}
      </button>
      ${index === chosen ? detailsTemplate(example, finding, feedback) : ""}
    </li>`;
  });
  const isBroken = report?.fault && report.hasRun;
  return html`${isBroken ? debugTemplate(() => feedback.debug()) : ""}
    <ol class="exercise-examples" aria-label="Examples">
      ${items}
    </ol>
    ${report?.output.length ? outputTemplate(report.output) : ""}`;
}

function detailsTemplate(
  example: ExampleCode,
  finding: Finding | undefined,
  { debug }: Feedback,
): TemplateResult {
  const { failure, difference } = finding ?? {};
  return html`<div class="exercise-details">
    <div class="exercise-code exercise-wrapped" .textContent=${example.code}></div>
    ${failure ? html`<p class="exercise-failure">${failure}</p>` : ""}
    ${difference ? diffTemplate(difference) : ""}
    ${finding ? debugTemplate(() => debug(example)) : ""}
  </div>`;
}

function debugTemplate(debug: () => void): TemplateResult {
  return html`<button class="exercise-debug" @click=${debug}>Open in the debugger</button>`;
}

function outputTemplate(lines: readonly string[]): TemplateResult {
  return html`<h4>Your code printed</h4>
    <div
      class="exercise-code exercise-output"
      tabindex="0"
      .textContent=${lines.join("\n")}
    ></div>`;
}
