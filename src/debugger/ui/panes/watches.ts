import { html, type TemplateResult } from "lit-html";
import { stepTo } from "../../paths.js";
import type { Debugger } from "../debugger.js";
import { panelTemplate, smallButton } from "../layout/panel.js";

/** The watches with their values, and a box for one more. */
export function watchesTemplate(tool: Debugger): TemplateResult {
  const { controller } = tool;
  const expressions = [...controller.watches.keys()];
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const input = (event.target as HTMLElement).querySelector("input") as HTMLInputElement;
    if (input.value.trim()) controller.setWatches([...expressions, input.value.trim()]);
    input.value = "";
  };
  const rows = [...controller.watches].map(([expression, watched]) => {
    const goBack = (): unknown => controller.goToLastChange([stepTo(expression)]);
    const remove = (): void => controller.setWatches(expressions.filter((it) => it !== expression));
    return html`<div class="dbg-row">
      <button class="dbg-watch" @click=${() => tool.openWatch(expression)}>
        <code>${expression}</code>
        <span class="bg-${watched?.value.type ?? "other"}">${watched?.value.text ?? "…"}</span>
        ${watched?.evaluatedIn ? html`<small>in ${watched.evaluatedIn}</small>` : ""}
      </button>
      ${smallButton("↶", `Go back to where ${expression} last changed`, goBack)}
      ${smallButton("×", `Remove the watch ${expression}`, remove)}
    </div>`;
  });
  const controls = html`<form @submit=${add}>
    <input
      aria-label="Add a watch"
      placeholder="Add an expression"
      spellcheck="false"
      autocapitalize="off"
    />
  </form>`;
  return panelTemplate("Watch", rows, { controls });
}
