import { effect } from "@preact/signals-core";
import { html, nothing, render, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../../../moldable/label.js";
import { download, pngOf } from "../../../ui/download.js";
import { notify } from "../../../ui/notice.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { byProblem, partIn, reportOf, sectionsOf } from "../../capture/report.js";
import { imageOf, partsTemplate } from "./capture-dialog.js";
import { captureStore, changeCapture, describeProblem } from "./capture-store.js";
import { removeCapture, removedCaptures, type KeptCapture } from "./capture-store.js";
import { acceptPastedScreenshots, chooseScreenshot } from "./screenshot.js";

/** The captures by problem, with a button that downloads them as debugger.md. */
export function captureGallery(): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "dbg-captures" });
  acceptPastedScreenshots();
  effect(() => {
    const [captures, [removed]] = [captureStore.value, removedCaptures.entries];
    const problems = [...byProblem(captures)];
    const sum = `${counted(captures.length, "capture")} of ${counted(problems.length, "problem")}.`;
    const undo =
      removed &&
      html`<button @click=${() => removedCaptures.bringBack(removed)}>Undo the removal</button>`;
    const template = html`<p>
        <button ?disabled=${captures.length === 0} @click=${downloadReport}>
          Download debugger.zip
        </button>
        <button title="You can also paste a screenshot into this page" @click=${chooseScreenshot}>
          Add a screenshot
        </button>
        ${undo ?? nothing}
        ${captures.length === 0 ? "Nothing yet: press Capture in the debugger, or paste a screenshot." : sum}
      </p>
      ${repeat(
        problems,
        ([problem]) => problem,
        ([problem, group]) =>
          html`<h3>${problem}</h3>
            ${partsTemplate(
              (part) => partIn(group, part),
              (part, text) => describeProblem(problem, { [part]: text }),
            )}
            <div>${repeat(group, ({ id }) => id, figureOf)}</div>`,
      )}
      ${setAsideTemplate("Removed captures", removedCaptures)}`;
    render(template, element);
  });
  return element;
}

function figureOf({ id, svg, caption, problem }: KeptCapture): TemplateResult {
  const rename = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    input.value = input.value.trim() || problem;
    changeCapture(id, { problem: input.value });
  };
  const describe = ({ target }: Event): void =>
    changeCapture(id, { caption: (target as HTMLTextAreaElement).value });
  return html`<figure>
    ${imageOf(svg, caption.trim() || "A capture without a caption")}
    <textarea aria-label="Caption" rows="2" .value=${caption} @input=${describe}></textarea>
    <div>
      <input aria-label="Problem" .value=${problem} @change=${rename} />
      <button @click=${() => removeCapture(id)}>Remove</button>
    </div>
  </figure>`;
}

async function downloadReport(): Promise<void> {
  try {
    const { BlobReader, BlobWriter, TextReader, ZipWriter } = await import("@zip.js/zip.js");
    const { markdown, pictures } = reportOf(sectionsOf(captureStore.value));
    const zip = new ZipWriter(new BlobWriter(), { level: 0, useWebWorkers: false });
    await zip.add("debugger.md", new TextReader(markdown));
    for (const [name, svg] of pictures) await zip.add(name, new BlobReader(await pngOf(svg)));
    download("debugger.zip", await zip.close(), "application/zip");
  } catch (error) {
    notify(`The zip could not be made; your captures are still here. ${(error as Error).message}`);
  }
}
