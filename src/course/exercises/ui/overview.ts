import { effect } from "@preact/signals-core";
import { html, render, type TemplateResult } from "lit-html";
import { EXERCISES, TOPICS } from "../catalogue.js";
import { exercise } from "./exercise.js";
import { resumePreview } from "./importing.js";
import { anchorOf, progressTemplate } from "./prose.js";
import { Transfer } from "./transfer.js";
import { openWorkbook } from "./workbook.js";

/** The list of all exercises with the reader's progress, and buttons to export and import the work. */
export function overview(): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "exercise-overview" });
  const transfer = new Transfer();

  const draw = (): void => {
    const workbook = openWorkbook.value;
    const solved = EXERCISES.filter(({ id }) => workbook.attempt(id).solved).length;
    const count = `${solved} of ${EXERCISES.length}`;
    render(
      html`<p>
          <progress
            max=${EXERCISES.length}
            value=${solved}
            aria-label="Exercises solved"
          ></progress>
          ${
            workbook.author
              ? html`<bdi>${workbook.author}</bdi>: ${count} checked here and solved.`
              : `You have solved ${count}.`
          }
        </p>
        <div class="exercise-topics">${TOPICS.map(topicTemplate)}</div>
        ${transfer.element}`,
      element,
    );
  };

  resumePreview();
  effect(draw);
  return element;
}

/** Every exercise, under a heading for each topic. */
export function allExercises(): HTMLElement {
  const element = document.createElement("div");
  for (const { topic, exercises } of TOPICS) {
    const id = topic.toLowerCase().replaceAll(" ", "-");
    const heading = Object.assign(document.createElement("h2"), { id });
    render(html`<a class="observablehq-header-anchor" href="#${id}">${topic}</a>`, heading);
    element.append(heading, ...exercises.map(exercise));
  }
  return element;
}

function topicTemplate({ topic, exercises }: (typeof TOPICS)[number]): TemplateResult {
  const items = exercises.map(
    ({ id, title }) =>
      html`<li>
        <a href="#${anchorOf(id)}">${title}</a>${progressTemplate(openWorkbook.value.attempt(id))}
      </li>`,
  );
  return html`<div>
    <strong>${topic}</strong>
    <ul aria-label=${topic}>
      ${items}
    </ul>
  </div>`;
}
