import { html, type TemplateResult } from "lit-html";
import { counted } from "../../../moldable/label.js";
import type { Branch, Content, Field } from "../../../moldable/presenting/presentation.js";
import { chartTemplate } from "./chart.js";
import { cellTemplate, pagerTemplate } from "./cell.js";
import type { Callbacks } from "../callbacks.js";
import { livePicture } from "../../../ui/pictures/picture-directive.js";
import { savePictureTemplate, saveTableTemplate } from "./saving.js";
import { tableTemplate } from "./table.js";
import { codeTemplate, diffTemplate, textTemplate } from "./text.js";

const MAX_GRAPH_DEPTH = 6;

/** A worked-out view of any kind. */
export function contentTemplate(content: Content, callbacks: Callbacks): TemplateResult {
  switch (content.kind) {
    case "text":
      return html`${pagerTemplate(content.paging, content.part, callbacks)}${textTemplate(content.text)}`;
    case "code":
      return codeTemplate(content);
    case "diff":
      return diffTemplate(content);
    case "table":
      return html`${tableTemplate(content, callbacks)}
      ${content.rows.length > 0 ? saveTableTemplate(content.part, callbacks) : ""}`;
    case "fields":
      return html`${pagerTemplate(content.paging, content.part, callbacks)}
        ${content.fields.length === 0 ? html`<p class="bg-note">It has no fields.</p>` : ""}
        <dl class="bg-fields">
          ${content.fields.map((field) => fieldTemplate(field, callbacks))}
        </dl>`;
    case "tree":
      return html`${pagerTemplate(content.paging, content.part, callbacks)}
        <ul class="bg-tree">
          ${content.branches.map((branch) => branchTemplate(branch, content.part, callbacks))}
        </ul>`;
    case "chart":
      return chartTemplate(content, callbacks);
    case "picture":
      return html`${livePicture(content.drawing, callbacks.title, callbacks)}
      ${savePictureTemplate(content.drawing, callbacks)}`;
    case "graph":
      return graphTemplate(content, callbacks);
    case "stack":
      return html`<div class="bg-stack">
        ${content.parts.map(
          ({ title, content: part }) =>
            html`<div class="bg-part">
              ${title ? html`<h4>${title}</h4>` : ""}${contentTemplate(part, callbacks)}
            </div>`,
        )}
      </div>`;
    case "error":
      return html`<p class="bg-failure">
        ${cellTemplate({ text: content.message, type: "error", opens: content.opens }, callbacks)}
      </p>`;
    case "unasked":
      return html`<p class="bg-note">
          This pane is for the result of the ${content.question.ask} below. Read it before you run
          it.
        </p>
        <div class="bg-pre bg-question" tabindex="0" .textContent=${content.question.text}></div>
        <button class="bg-button bg-main" @click=${callbacks.askAgain}>Run</button>`;
  }
}

function fieldTemplate({ name, value, changed }: Field, callbacks: Callbacks): TemplateResult {
  const { opens } = value;
  return html`<div
    class=${changed ? "bg-changed" : ""}
    @click=${() => opens && callbacks.open(opens)}
  >
    <dt>${name}</dt>
    <dd>
      ${cellTemplate(value, callbacks)}${changed ? html`<em class="bg-tag">changed</em>` : ""}
    </dd>
  </div>`;
}

function branchTemplate(branch: Branch, part: string, callbacks: Callbacks): TemplateResult {
  const { id, depth, value, state } = branch;
  const others = (callbacks.settingsOf(part).unfolded ?? []).filter((each) => each !== id);
  const unfolded = state === "folded" ? [...others, id] : others;
  const toggle = html`<button
    class="bg-fold"
    aria-label="Parts of ${value.text}"
    aria-expanded=${state === "unfolded"}
    @click=${() => callbacks.adjust(part, { unfolded })}
  ></button>`;
  return html`<li style="--depth: ${depth}">
    ${state === "leaf" ? html`<span class="bg-fold"></span>` : toggle}${cellTemplate(value, callbacks)}
  </li>`;
}

function graphTemplate(
  graph: Extract<Content, { kind: "graph" }>,
  callbacks: Callbacks,
): TemplateResult {
  const { drawing, part, depth, hidden } = graph;
  const deepen = (event: Event): void =>
    callbacks.adjust(part, { depth: (event.target as HTMLInputElement).valueAsNumber });
  return html`<label class="bg-depth">
      Depth
      <input type="range" min="1" max=${MAX_GRAPH_DEPTH} .value=${String(depth)} @input=${deepen} />
      <span>${depth}</span>
    </label>
    ${livePicture(drawing, callbacks.title, callbacks)} ${savePictureTemplate(drawing, callbacks)}
    ${hidden ? html`<p class="bg-note">${counted(hidden, "further arrow")} not drawn.</p>` : ""}`;
}
