import { html, render, type TemplateResult } from "lit-html";
import { pictureOf } from "../../capture/picture.js";
import { byProblem } from "../../capture/report.js";
import { failureAt } from "../../failure.js";
import type { Files } from "../../program.js";
import { pathOf, type Column } from "../../../inspector/ui/column.js";
import { addCapture, captureStore } from "./capture-store.js";
import type { DebuggerController } from "../controller.js";

/** The controller's moment as an SVG file, with the last of an inspector's columns. */
export async function pictureOfMoment(
  controller: DebuggerController,
  files: Files,
  columns: readonly Column[],
): Promise<string> {
  const { source, stack, moment, location, overview } = controller;
  const [locals, chosen] = await Promise.all([
    source.present({ path: [] }),
    columns.length > 1 ? source.present({ ...columns.at(-1), path: pathOf(columns) }) : undefined,
  ]);
  const watches = [...controller.watches].flatMap(([name, watched]) =>
    watched ? { name, ...watched } : [],
  );
  const text = files[location?.file ?? ""] ?? "";
  const failure = overview && failureAt(overview, moment.step);
  return pictureOf({ source: text, stack, frame: moment.frame, locals, watches, chosen, failure });
}

/** Shows a new picture in a dialog, and keeps it if the reader says so. Tells whether it was kept. */
export function offerToKeep(
  svg: string,
  parent: HTMLElement,
  problem = captureStore.value.at(-1)?.problem ?? "",
): Promise<boolean> {
  const dialog = parent.appendChild(document.createElement("dialog"));
  const keep = ({ target }: SubmitEvent): void => {
    const form = new FormData(target as HTMLFormElement);
    const [problem, caption] = [String(form.get("problem")).trim(), String(form.get("caption"))];
    addCapture({ problem, caption, svg });
  };
  const known = [...byProblem(captureStore.value).keys()].map(
    (each) => html`<option value=${each}></option>`,
  );
  const form = html`<form method="dialog" @submit=${keep}>
    ${imageOf(svg, "The picture that will be kept")}
    <label>
      Problem
      <input
        name="problem"
        list="dbg-problems"
        required
        pattern=".*\\S.*"
        .value=${problem}
        ?autofocus=${!problem}
      />
    </label>
    <datalist id="dbg-problems">${known}</datalist>
    <label>
      Caption: what does this moment tell you?
      <textarea name="caption" rows="2" ?autofocus=${Boolean(problem)}></textarea>
    </label>
    <div>
      <button class="primary" value="kept">Keep</button>
      <button type="button" @click=${() => dialog.close()}>Cancel</button>
    </div>
  </form>`;
  render(form, Object.assign(dialog, { className: "dbg-dialog", ariaLabel: "Capture" }));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "kept");
    };
  });
}

/** As an image, an SVG file can run no script, whatever was put into the storage. */
export function imageOf(svg: string, alt: string): TemplateResult {
  return html`<img alt=${alt} src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
}
