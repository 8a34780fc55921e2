import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Case } from "../../cases/case.js";
import type { FinalBoard, Symptom } from "../../cases/symptom.js";
import { livePicture } from "../../../ui/pictures/picture-directive.js";
import { withCode } from "../../../ui/prose.js";
import { progressIn } from "./case-progress.js";

/** A link to each case. */
export function casesTemplate(cases: readonly Case[], current: Case): TemplateResult {
  const links = cases.map(
    (each) =>
      html`<a href="#${each.id}" aria-current=${each === current}>
        <small>${each.game}${progressIn(each).isSolved ? " · solved ✓" : ""}</small>
        <strong>${each.title}</strong>
        <span>${each.technique}</span>
      </a>`,
  );
  return html`<nav class="dbg-cases" aria-label="Cases">${links}</nav>`;
}

/** What is known before the debugger is opened: the symptom, and a guess at its cause. */
export function storyTemplate(aCase: Case, { message, expected, actual }: Symptom): TemplateResult {
  const figure = (name: string, { board, status }: FinalBoard): TemplateResult =>
    html`<figure>
      <figcaption><strong>${name}</strong> ${status}</figcaption>
      ${keyed(aCase, html`${livePicture(board, `${name} board`)}`)}
    </figure>`;
  return html`<div class="dbg-story">
    <div>
      <h2>${aCase.title}</h2>
      <p class="dbg-planted">
        We made this fault on purpose, by changing one place in the real source.
      </p>
      <p><strong>Symptom.</strong> ${withCode(aCase.symptom)}</p>
      <p class="dbg-symptom">${message}</p>
      <p><strong>Guess.</strong> ${withCode(aCase.hypothesis)}</p>
    </div>
    <div>${figure("Expected", expected)}${figure("Actual", actual)}</div>
  </div>`;
}
