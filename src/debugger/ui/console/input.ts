// Playing a program in the page: the box for an answer, and the console of a run that is under way.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { terminalLines } from "../../../inspector/terminal-text.js";
import { terminalTemplate } from "../../../inspector/ui/terminal.js";
import { panelTemplate } from "../layout/panel.js";
import type { RunningProgram } from "../sessions/running-program.js";

/** A box whose line goes to the program. No line stands for the end of the input. */
export function inputTemplate(answer: (line?: string) => unknown): TemplateResult {
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const input = (event.target as HTMLElement).querySelector("input") as HTMLInputElement;
    answer(input.value);
    input.value = "";
  };
  return html`<form class="dbg-input" @submit=${send}>
    <input
      aria-label="Input for the program"
      placeholder="Type your answer, and press Enter"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
    />
    <button type="button" title="As Ctrl-D does in a terminal" @click=${() => answer()}>
      End the input
    </button>
  </form>`;
}

/** What a program prints while it is being recorded, and a way to answer it and to stop it. */
export function runningTemplate(program: RunningProgram): TemplateResult {
  const { output, takesInput } = program.progress;
  const lines = guard([output], () => terminalTemplate(terminalLines([output])));
  // prettier-ignore
  const content = html`<div class="dbg-terminal">${lines}</div><div data-present=${output}></div>`;
  const controls = html`<button class="primary" @click=${() => program.stop()}>
    Stop, and explore the run so far
  </button>`;
  const foot = takesInput ? inputTemplate((line) => program.answer(line)) : nothing;
  return html`<div class="dbg-running">
    ${panelTemplate("Console", content, { controls, foot })}
  </div>`;
}
