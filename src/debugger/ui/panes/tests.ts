// The tests of a test file, and what the failing one expected.
import { html, nothing, type TemplateResult } from "lit-html";
import { counted } from "../../../moldable/label.js";
import { failureAt, firstDifference } from "../../failure.js";
import type { TestFailure, TestResult } from "../../recorded.js";
import type { DebuggerController } from "../controller.js";
import { panelTemplate } from "../layout/panel.js";

const SIGNS = { passed: "✓", failed: "✗", skipped: "–" };

/** How much of two texts is shown before the place where they differ. */
const CONTEXT = { lines: 2, characters: 80 };

/** A list that leads to each test's failure, or else to its beginning. Nothing if there are none. */
export function testsTemplate(controller: DebuggerController): unknown {
  const { overview, moment } = controller;
  if (!overview?.tests?.length) return nothing;
  const { tests } = overview;
  const current = tests.findLast(({ step, status }) => status !== "skipped" && step <= moment.step);
  const failed = tests.filter(({ status }) => status === "failed").length;
  const heading = `${counted(tests.length, "test")}, ${failed || "none"} failed`;
  const rowOf = (test: TestResult): TemplateResult =>
    html`<button
      class="dbg-row dbg-test-${test.status}"
      aria-current=${test === current}
      data-present=${test === current ? test.step : nothing}
      @click=${() => controller.goTo(test.failure?.step ?? test.step)}
    >
      <b aria-hidden="true">${SIGNS[test.status]}</b> <span>${test.name}</span>
      <small>${test.status}</small>
    </button>`;
  return html`<div class="dbg-tests">
    ${panelTemplate("Tests", tests.map(rowOf), { heading })}
    ${comparisonTemplate(failureAt(overview, moment.step) ?? current?.failure)}
  </div>`;
}

function comparisonTemplate(failure: TestFailure | undefined): unknown {
  if (!failure) return nothing;
  const { message, expected, actual } = failure;
  if (expected === undefined || actual === undefined) return side("Failure", "", message);
  const difference = firstDifference(expected, actual);
  const shared = expected.slice(0, difference);
  const context = shared.split("\n").slice(-CONTEXT.lines).join("\n").slice(-CONTEXT.characters);
  const same = context === shared ? shared : `…${context}`;
  return [
    side("Expected", same, expected.slice(difference)),
    side("Actual", same, actual.slice(difference)),
  ];
}

function side(title: string, same: string, rest: string): TemplateResult {
  const text = html`<span .textContent=${same}></span><b .textContent=${rest}></b>`;
  return panelTemplate(title, html`<div class="dbg-compared">${text}</div>`);
}
