import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { counted } from "../../moldable/label.js";
import { download, fileNameFor } from "../../ui/download.js";
import { setAsideTemplate } from "../../ui/storage/set-aside-list.js";
import { toChoicesFile } from "../choosing/choices-file.js";
import { patternsIn } from "../selection.js";
import type { DiagramState } from "./diagram-state.js";
import { chooserTemplate, selectTemplate, withValue } from "./form-parts.js";

/** The title, the members to leave out, the dragged boxes, and all choices as a file. */
export function settingsTemplate(state: DiagramState): TemplateResult {
  const { project, store } = state;
  const choices = state.choices.value;
  const title = choices.title ?? project.name;
  const dragged = Object.keys(choices.places).length;
  const save = (): void =>
    download(
      fileNameFor(`${title} choices`, "json"),
      toChoicesFile({ ...choices, title }),
      "application/json",
    );
  const release = (): void => state.choose({ places: {} }, "Put the dragged classes back");
  const fields = html`<label
      >Title<input
        .value=${title}
        @change=${withValue((title) => state.choose({ title: title.trim() }))}
    /></label>
    <label
      >Hide fields and methods with these names<input
        placeholder="get*, set*, Game.debug*"
        .value=${choices.excludeMembers.join(", ")}
        @change=${withValue((text) => state.choose({ excludeMembers: patternsIn(text) }))}
    /></label>`;
  return html`<div class="uml-fields">${keyed(project.id, fields)}</div>
    <p>To move a class, drag it, or select it and press Shift with an arrow key.</p>
    ${dragged > 0 ? html`<div class="uml-line"><button @click=${release}>Put ${counted(dragged, "dragged class")} back</button></div>` : nothing}
    <p>
      Save your choices and plans as a file, to give them to a teammate or to
      <code>boardglass uml --choices</code>.
    </p>
    <div class="uml-line">
      <button @click=${save}>Save choices</button>
      ${chooserTemplate("Load choices", "json", ([file]) => state.loadChoices(file))}
    </div>
    ${borrowTemplate(state)}
    ${setAsideTemplate(
      "Earlier choices",
      store.replaced,
      store.replaced.entries.filter(({ work }) => work.id === project.id),
    )}`;
}

/** Code that has changed beyond recognition can still have the choices that were made for it. */
function borrowTemplate({ project, store }: DiagramState): unknown {
  const others = store.all.filter(({ id }) => id !== project.id);
  const options = others.map(
    ({ id, name, choices }) =>
      [id, `${name}, with ${counted(choices.plans.length, "plan")}`] as const,
  );
  const take = (id: string): void => {
    const other = others.find((each) => each.id === id);
    if (other) store.replace(project, other.choices, `Took the choices of ${other.name}`);
  };
  const label = "Take the choices of another project";
  return others.length > 0 ? selectTemplate(label, [["", label], ...options], "", take) : nothing;
}
