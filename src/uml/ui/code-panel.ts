import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as v from "valibot";
import { conform, objectOf } from "../../input/schema.js";
import { Store } from "../../ui/storage/store.js";
import type { DiagramState } from "./diagram-state.js";
import { chooserTemplate, selectTemplate, withValue } from "./form-parts.js";
import { fromChooser, fromText } from "./own-code.js";

const LANGUAGES = Object.entries({
  "": "Guess the language",
  ts: "TypeScript",
  js: "JavaScript",
  java: "Java",
  cpp: "C++",
});

const pasted = new Store({
  name: "diagram-paste",
  version: 1,
  description: "the code that you pasted",
  initial: { code: "", ending: "" },
  read: (data) => conform(objectOf({ code: v.string(), ending: v.string() }), data),
});

/** The ways to bring your own code, other than dropping it, and older code to compare it with. */
export function codeTemplate(state: DiagramState): TemplateResult {
  const { code, ending } = pasted.value;
  const open = (files: File[]): unknown => state.openOwnCode(fromChooser(files));
  const draw = (event: Event): void => {
    event.preventDefault();
    void state.openOwnCode(fromText(code, ending));
  };
  return html`<p>Drop a folder, a zip or some files on this tool. Nothing leaves your browser.</p>
    <div class="uml-line">
      ${chooserTemplate("Choose a folder", "folder", open)}
      ${chooserTemplate("Choose a zip or files", "files", open)}
    </div>
    <form @submit=${draw}>
      <label
        >Or paste code<textarea
          rows="6"
          required
          spellcheck="false"
          .value=${live(code)}
          @input=${withValue((code) => pasted.update((rest) => ({ ...rest, code })))}
        ></textarea>
      </label>
      <div class="uml-line">
        ${selectTemplate("Language", LANGUAGES, ending, (ending) => pasted.update((rest) => ({ ...rest, ending })))}
        <button>Draw it</button>
      </div>
    </form>
    ${comparisonTemplate(state)}
    ${state.project.start ? nothing : html`<div class="uml-line"><button @click=${() => state.close()}>Remove ${state.project.name} from the list</button></div>`}`;
}

function comparisonTemplate(state: DiagramState): TemplateResult {
  const { project } = state;
  const compare = (files: [File, ...File[]]): unknown =>
    state.compareWith(
      files.length === 1 && /\.json$/i.test(files[0].name) ? files[0] : fromChooser(files),
    );
  if (project.older) {
    return html`<div class="uml-row">
      Compared with ${project.older.name}
      <button @click=${() => state.open({ ...project, older: undefined })}>Stop comparing</button>
    </div>`;
  }
  return html`<p>To mark what has changed, compare with</p>
    <div class="uml-line">
      ${chooserTemplate("An older folder", "folder", compare)}
      ${chooserTemplate("An older zip or JSON", "files", compare)}
    </div>`;
}
