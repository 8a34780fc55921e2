import { html, type TemplateResult } from "lit-html";
import { withCode } from "../../../ui/prose.js";
import type { Prose } from "../exercise.js";
import type { Attempt } from "../work.js";

/** The id of an exercise's element, which links can point to. */
export function anchorOf(id: string): string {
  return `exercise-${id}`;
}

/** A paragraph or a list. */
export function proseTemplate(prose: Prose): TemplateResult {
  if (typeof prose === "string") return html`<p>${withCode(prose)}</p>`;
  return html`<ul>
    ${prose.map((item) => html`<li>${withCode(item)}</li>`)}
  </ul>`;
}

/** Some code that cannot be edited. */
export function codeTemplate(code: string): TemplateResult {
  return html`<div class="exercise-code" tabindex="0" .textContent=${code}></div>`;
}

/** How far the reader is with an exercise, in a word or two. */
export function progressTemplate({ solved, code }: Attempt): TemplateResult {
  const progress = solved ? "Solved" : code === undefined ? "Not started" : "Started";
  return html`<span class="exercise-progress" data-progress=${progress}>${progress}</span>`;
}
