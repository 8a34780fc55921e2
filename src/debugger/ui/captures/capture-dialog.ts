import { html, render, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { byProblem, partIn, PARTS, type Part } from "../../capture/report.js";
import { addCapture, captureStore, describeProblem } from "./capture-store.js";

const PART_KEYS = Object.keys(PARTS) as Part[];

/** Shows a new picture in a dialog, and keeps it if the reader says so. Tells whether it was kept. */
export function offerToKeep(
  svg: string,
  parent: HTMLElement,
  problem = captureStore.value.at(-1)?.problem ?? "",
): Promise<boolean> {
  const dialog = parent.appendChild(document.createElement("dialog"));
  /** What is typed here. The other parts stay as the problem has them. */
  const typed: Partial<Record<Part, string>> = {};
  const textOf = (part: Part): string =>
    typed[part] ?? partIn(byProblem(captureStore.value).get(problem) ?? [], part);
  const keep = ({ target }: SubmitEvent): void => {
    const caption = String(new FormData(target as HTMLFormElement).get("caption"));
    const parts = Object.fromEntries(PART_KEYS.map((part) => [part, textOf(part)]));
    addCapture({ problem, caption, svg });
    describeProblem(problem, parts);
  };
  const suggested = problem;
  const known = [...byProblem(captureStore.value).keys()].map(
    (each) => html`<option value=${each}></option>`,
  );
  const rename = ({ target }: Event): void => {
    problem = (target as HTMLInputElement).value.trim();
    draw();
  };
  const draw = (): unknown =>
    render(
      html`<form method="dialog" @submit=${keep}>
        <div>
          ${imageOf(svg, "The picture that will be kept")}
          <label>
            Caption: what does this moment tell you?
            <textarea name="caption" rows="2" ?autofocus=${Boolean(suggested)}></textarea>
          </label>
        </div>
        <div>
          <label>
            Problem
            <input
              list="dbg-problems"
              required
              pattern=".*\\S.*"
              .value=${suggested}
              ?autofocus=${!suggested}
              @input=${rename}
            />
          </label>
          <datalist id="dbg-problems">${known}</datalist>
          ${partsTemplate(textOf, (part, text) => (typed[part] = text))}
          <p>
            <button class="primary" value="kept">Keep</button>
            <button type="button" @click=${() => dialog.close()}>Cancel</button>
            The rest can be added later.
          </p>
        </div>
      </form>`,
      dialog,
    );
  Object.assign(dialog, { className: "dbg-dialog", ariaLabel: "Capture" });
  draw();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "kept" && captureStore.saved());
    };
  });
}

/** A box for each part of a problem. */
export function partsTemplate(
  textOf: (part: Part) => string,
  change: (part: Part, text: string) => void,
): TemplateResult {
  const boxes = PART_KEYS.map(
    (part) =>
      html`<label>
        ${PARTS[part].name}
        <textarea
          rows="2"
          placeholder=${PARTS[part].question}
          .value=${textOf(part)}
          @input=${({ target }: Event) => change(part, (target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>`,
  );
  return html`<div class="dbg-parts">${boxes}</div>`;
}

/** As an image, an SVG file can run no script, whatever was put into the storage. */
export function imageOf(svg: string, alt: string): TemplateResult {
  // Otherwise each letter of a caption would encode every picture again.
  const address = guard([svg], () => `data:image/svg+xml,${encodeURIComponent(svg)}`);
  return html`<img alt=${alt} src=${address} />`;
}
