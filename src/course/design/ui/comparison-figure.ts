import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { WorkerSession } from "../../../debugger/ui/sessions/worker-session.js";
import { counted } from "../../../moldable/label.js";
import { choice } from "../../../ui/controls.js";
import { figure } from "../../../ui/figure.js";
import { withCode } from "../../../ui/prose.js";
import { exerciseLibrary } from "../../exercises/ui/library.js";
import { costOf, linesOf, programOf } from "../comparison.js";
import type { Comparison, Edit, Solution } from "../comparison.js";

/** Two designs side by side, with the edits that a change takes in each, to be run. */
export function comparisonFigure({ designs, changes }: Comparison): HTMLElement {
  let [change] = changes;
  const forgotten = new Set<Edit>();
  /** For each solution, its latest run. That has no output while it is under way. */
  const runs = new Map<Solution, { output?: string }>();

  return figure((redraw) => {
    const run = async (solution: Solution): Promise<void> => {
      const edits = solution.edits.filter((edit) => !forgotten.has(edit));
      const latest: { output?: string } = {};
      runs.set(solution, latest);
      latest.output = await outputOf({ ...solution, edits }).catch(({ message }: Error) => message);
      redraw();
    };
    const columns = change.solutions.map((solution, index) => {
      const toggle = (edit: Edit): void => {
        if (!forgotten.delete(edit)) forgotten.add(edit);
        void run(solution);
      };
      const latest = runs.get(solution);
      return html`<div class="knobs" role="group" aria-label=${designs[index]}>
        <p><b>${designs[index]}</b><br />${costText(solution)}</p>
        ${solution.edits.map((edit) => editTemplate(edit, !forgotten.has(edit), toggle))}
        <div role="status">${latest ? outputTemplate(latest.output, change.prints) : nothing}</div>
      </div>`;
    });
    const titles = changes.map(({ title }) => title);
    return html`<div class="knobs comparison">
      ${choice("Change", titles, change.title, (title) => (change = changes[titles.indexOf(title)] ?? change))}
      <p>${withCode(change.task)}</p>
      <div class="designs">${columns}</div>
      <button @click=${() => change.solutions.forEach(run)}>Run both</button>
      <p>${withCode(change.lesson)}</p>
    </div>`;
  });
}

function costText(solution: Solution): string {
  const { opened, added, lines } = costOf(solution);
  const places = `${counted(opened, "existing place")} and adds ${counted(added, "new one")}`;
  return `It opens ${places}, in ${counted(lines, "line")}.`;
}

function editTemplate(edit: Edit, isMade: boolean, toggle: (edit: Edit) => void): TemplateResult {
  const title =
    "adds" in edit ? html`New: <code>${edit.adds}</code>` : html`In <code>${edit.opens}</code>`;
  const lines = linesOf(edit).map(
    ({ sign, text }) => html`<div data-sign=${sign} .textContent=${text}></div>`,
  );
  const box = html`<input type="checkbox" .checked=${live(isMade)} @click=${() => toggle(edit)} />`;
  return html`<div class="edit ${isMade ? "" : "forgotten"}">
    ${"opens" in edit && edit.canBeForgotten ? html`<label>${box} ${title}</label>` : title}
    <div class="edit-lines">${lines}</div>
  </div>`;
}

function outputTemplate(output: string | undefined, expected: string): unknown {
  if (output === undefined) return "Running…";
  const expectedLines = expected.split("\n");
  const lines = output
    .split("\n")
    .map((line, index) =>
      line === expectedLines[index]
        ? html`<div>${line}</div>`
        : html`<div><mark>${line}</mark></div>`,
    );
  return html`${output === expected ? "It prints what was asked:" : "This is not what was asked:"}
    <div class="bg-pre">${lines}</div>`;
}

/** What a solution's demo prints, and then its error if it has one. */
async function outputOf(solution: Solution): Promise<string> {
  const session = new WorkerSession(programOf(solution, await exerciseLibrary()));
  const { output, ending } = await session.ask("overview").finally(() => session.close());
  const failure = ending.kind === "finished" ? [] : [ending.message];
  return [...output.map(({ text }) => text), ...failure].join("\n");
}
