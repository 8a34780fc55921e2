import { html, type TemplateResult } from "lit-html";
import type { Prose } from "../../course/exercises/exercise.js";
import type { Attempt } from "../../course/exercises/work.js";

/** The id of an exercise's element, which links can point to. */
export function anchorOf(id: string): string {
  return `exercise-${id}`;
}

/** Text in which whatever stands between backticks is code. */
export function inlineTemplate(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

/** A paragraph or a list. */
export function proseTemplate(prose: Prose): TemplateResult {
  if (typeof prose === "string") return html`<p>${inlineTemplate(prose)}</p>`;
  return html`<ul>
    ${prose.map((item) => html`<li>${inlineTemplate(item)}</li>`)}
  </ul>`;
}

/** How far the reader is with an exercise, in a word or two. */
export function progressTemplate({ solved, code }: Attempt): TemplateResult {
  const progress = solved ? "Solved" : code === undefined ? "Not begun" : "Begun";
  return html`<span class="exercise-progress" data-progress=${progress}>${progress}</span>`;
}
