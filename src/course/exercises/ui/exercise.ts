import { FileAttachment } from "observablehq:stdlib";
import { effect, signal, untracked } from "@preact/signals-core";
import { html, render } from "lit-html";
import type { Exercise } from "../exercise.js";
import { adoptStyles } from "../../../ui/styles.js";
import { linkStylesheet, whenNear } from "../../../ui/lazy-loading.js";
import { anchorOf, codeTemplate, progressTemplate, proseTemplate } from "./prose.js";
import { openWorkbook } from "./workbook.js";

/** An exercise for a page. It shows its task at once, and loads its editor when it comes into view. */
export function exercise(chosen: Exercise): HTMLElement {
  const { id } = chosen;
  const element = document.createElement("section");
  const editor = signal<HTMLElement | undefined>(undefined);

  const draw = (): void => {
    const { author } = openWorkbook.value;
    const attempt = openWorkbook.value.attempt(id);
    const caption = author
      ? html`Exercise, as done by <bdi>${author}</bdi> (changes are not saved)`
      : "Exercise";
    element.classList.toggle("exercise-of-another", author !== undefined);
    render(
      html`<header>
          <h3><small>${caption}</small> ${chosen.title}</h3>
          ${progressTemplate(attempt)}
        </header>
        ${chosen.task.map(proseTemplate)}
        ${editor.value ?? codeTemplate(attempt.code ?? chosen.starter)}`,
      element,
    );
  };

  adoptStyles();
  void linkStylesheet(FileAttachment("./exercises.css").href);
  Object.assign(element, { id: anchorOf(id), className: "exercise", ariaLabel: chosen.title });
  whenNear(element, async () => {
    const { ExerciseEditor } = await import("./exercise-editor.js");
    effect(() => {
      const workbook = openWorkbook.value;
      const opened = untracked(() => new ExerciseEditor(chosen, workbook));
      editor.value = opened.element;
      return () => opened.close();
    });
  });
  effect(draw);
  return element;
}
