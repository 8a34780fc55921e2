import { DEFAULT_CHOICES, type Choices } from "../choosing/choices.js";
import { ChoiceStore } from "./choice-store.js";
import { Projects, type Project } from "./projects.js";

/** A project that has no code yet, so that all its classes are planned ones. */
export function projectWithoutCode(name: string): Project {
  return {
    id: `${name}, without code`,
    name,
    contents: [],
    model: { detail: "all", classes: [], relations: [] },
    summary: "All these classes are planned. Give them members under Plan a class.",
    warnings: [],
  };
}

/** What the reader has chosen for a project on the diagram page. */
export function choicesOnDiagramPage(project: Project): Choices {
  return new ChoiceStore().of(project)?.choices ?? DEFAULT_CHOICES;
}

/** Makes the diagram page open on a project with some choices. Those that it had are set aside. */
export function sendToDiagramPage(project: Project, choices: Choices): void {
  const projects = new Projects([project]);
  projects.put(project);
  projects.open(project.id);
  if (JSON.stringify(choices) === JSON.stringify(choicesOnDiagramPage(project))) return;
  new ChoiceStore().replace(project, choices, `Updated the plans of ${project.name}`);
}
