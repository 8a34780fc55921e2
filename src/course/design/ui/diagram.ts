// The class diagram that the reader's cards make, and the ways to take it along.
import { effect, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { conform, listOf } from "../../../input/schema.js";
import { download } from "../../../ui/download.js";
import { signalFigure } from "../../../ui/figure.js";
import { Store } from "../../../ui/storage/store.js";
import { PLAN, toChoicesFile } from "../../../uml/choosing/choices-file.js";
import { DEFAULT_CHOICES, extended, type Choices } from "../../../uml/choosing/choices.js";
import type { PlannedClass } from "../../../uml/choosing/plans.js";
import { diagramOf } from "../../../uml/diagram.js";
import type { DrawnDiagram } from "../../../uml/ui/diagram-state.js";
import { formatsFor } from "../../../uml/ui/downloads.js";
import {
  choicesOnDiagramPage,
  projectWithoutCode,
  sendToDiagramPage,
} from "../../../uml/ui/plan-project.js";
import { worker } from "../../../uml/ui/worker-client.js";
import { toSvg } from "../../../uml/writing/svg.js";
import { classesOf, type Design } from "../design.js";
import { plansOf } from "../plans.js";
import { withChangesOfCards } from "../resending.js";
import type { DesignStore } from "./design-store.js";
import { diagramTemplate, latestOf } from "./diagram-figure.js";

const PROJECT = projectWithoutCode("My design");

/** What the cards said when they were last sent, which tells whose change a difference is. */
const sentPlans = new Store<readonly PlannedClass[]>({
  name: "sent-cards",
  version: 1,
  description: "the cards that you sent to the diagram page",
  initial: [],
  read: (data) => conform(listOf(PLAN), data),
});

/** A diagram that follows the cards. `toolAddress` is that of the page with the diagram tool. */
export function designDiagram(store: DesignStore, toolAddress: string): HTMLElement {
  const drawn = latestOf(() => drawDesign(store.design));
  const status = signal<unknown>();
  const report = ({ message }: Error): void => void (status.value = `That failed: ${message}`);
  effect(() => {
    if (drawn.value.isBusy) status.value = undefined;
  });

  const send = (): void => {
    sendToDiagramPage(PROJECT, withDiagramPage(store.design));
    sentPlans.update(() => plansOf(store.design));
    status.value = html`It is now the project “${PROJECT.name}” on
      <a href=${toolAddress}>the diagram page</a>.`;
  };
  const savePlan = (): void =>
    download("plan.json", toChoicesFile(withDiagramPage(store.design)), "application/json");

  /** Nothing is downloaded from a diagram that is behind the cards. */
  const buttonsTemplate = (diagram: DrawnDiagram | undefined): TemplateResult => {
    const downloads = Object.entries(formatsFor(diagram)).map(
      ([name, save]) =>
        html`<button ?disabled=${!diagram} @click=${() => diagram && save(diagram).catch(report)}>
          ${name}
        </button>`,
    );
    return html`<div class="choice-row" role="group" aria-label="Download">
        <span>Download</span>${downloads}
      </div>
      <div class="choice-row">
        <button @click=${send}>Send to the diagram page</button>
        <button @click=${savePlan}>Save plan.json</button>
      </div>`;
  };

  return signalFigure("knobs", () => {
    const { result: diagram, isBusy } = drawn.value;
    return html`${diagramTemplate("Your class diagram", drawn.value, ({ scene }) => unsafeHTML(toSvg(scene)))}
      ${classesOf(store.design).length > 0 ? buttonsTemplate(isBusy ? undefined : diagram) : nothing}
      <p role="status">${status.value}</p>`;
  });
}

/** The cards together with all that the reader has made of them on the diagram page. */
function withDiagramPage(design: Design): Choices {
  const choices = choicesOnDiagramPage(PROJECT);
  return { ...choices, plans: withChangesOfCards(choices.plans, sentPlans.value, plansOf(design)) };
}

/** The diagram of a design, if that has a class. */
async function drawDesign(design: Design): Promise<DrawnDiagram | undefined> {
  const choices = { ...DEFAULT_CHOICES, plans: plansOf(design) };
  if (choices.plans.length === 0) return undefined;
  const model = extended(PROJECT.model, choices);
  const diagram = diagramOf(model, { title: PROJECT.name });
  const scene = await worker().layOut(diagram);
  return { project: PROJECT, choices, model, diagram, pins: {}, scene };
}
