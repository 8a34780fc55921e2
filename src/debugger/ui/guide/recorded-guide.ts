import { html, render, type TemplateResult } from "lit-html";
import { notify } from "../../../ui/notice.js";
import { withCode } from "../../../ui/prose.js";
import { navigationsTo, type RecordedCase } from "../../cases/case.js";
import { Debugger } from "../debugger.js";
import { openRecording } from "../sessions/recording-session.js";
import { stopButtons } from "./stop-buttons.js";

/** Leads a reader through a case whose run is a recording. It loads that only when asked to. */
export class RecordedGuide {
  readonly element = document.createElement("div");
  private tool: Debugger | undefined;
  private loading: Promise<void> | undefined;
  /** The index of a stop, or one beyond the last for the fix. */
  private page: number | undefined;

  constructor(
    private readonly aCase: RecordedCase,
    /** As a reader calls it, such as `Java`. */
    private readonly language: string,
    private readonly recording: () => Promise<Blob>,
  ) {
    this.draw();
  }

  private async load(): Promise<void> {
    const { id, title } = this.aCase;
    const { program, session } = await openRecording(title, await this.recording());
    this.tool ??= new Debugger({
      name: () => `case ${id}`,
      isEditable: () => false,
      problem: () => title,
      rerun: () => void this.load().catch(this.report),
    });
    this.draw();
    await this.tool.load(program, session);
  }

  private readonly report = (error: Error): void => {
    this.loading = undefined;
    notify(error.message);
  };

  private async turnTo(page: number): Promise<void> {
    this.page = page;
    this.draw();
    await (this.loading ??= this.load().catch(this.report));
    const { aCase, tool } = this;
    const stop = aCase.stops[page];
    if (!tool || !stop || page !== this.page) return;
    this.element.querySelector("ol")?.scrollIntoView({ block: "start" });
    tool.keys.take();
    await tool.controller.follow(navigationsTo(aCase, page));
    if (page !== this.page) return;
    tool.showView("Variables");
    const ownWatches = tool.marks.stored?.watches ?? [];
    tool.controller.showMarks(tool.marks.breakpoints, [...Object.keys(stop.sees), ...ownWatches]);
    await tool.open(...stop.opens);
    if (stop.showsObjects && page === this.page) tool.showView("Objects");
  }

  private draw(): void {
    const { symptom, hypothesis, stops } = this.aCase;
    const start = html`<button @click=${() => this.turnTo(0)}>
      Open the ${this.language} case
    </button>`;
    const guide = html`<div class="dbg-guide">
      <ol aria-label="Guided stops in ${this.language}">
        ${stopButtons(stops, this.page, (index) => this.turnTo(index))}
      </ol>
      <div aria-live="polite">${this.pageTemplate()}</div>
    </div>`;
    const template = html`<p><strong>Symptom.</strong> ${withCode(symptom)}</p>
      <p><strong>Guess.</strong> ${withCode(hypothesis)}</p>
      ${this.page === undefined ? start : guide}${this.tool?.element}`;
    render(template, this.element);
  }

  private pageTemplate(): TemplateResult {
    const { stops, cause, fix, right } = this.aCase;
    const stop = stops[this.page ?? 0];
    if (stop) return html`<p>${withCode(stop.text)}</p>`;
    return html`<p>${withCode(cause)}</p>
      <p>${withCode(fix)}</p>
      <pre tabindex="0" .textContent=${right}></pre>`;
  }
}
