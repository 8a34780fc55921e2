import { effect, untracked } from "@preact/signals-core";
import { html, render, type TemplateResult } from "lit-html";
import type { Breakpoint } from "../../breakpoints.js";
import {
  correctProgram,
  faultyProgram,
  navigationsTo,
  type Case,
  type Stop,
} from "../../cases/case.js";
import { fixOf, migratedFix } from "../../cases/patch.js";
import type { Symptom } from "../../cases/symptom.js";
import { shortName, type Files } from "../../program.js";
import { withCode } from "../../../ui/prose.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { earlierFixes, markSolved, progressIn, saveFix } from "./case-progress.js";
import { casesTemplate, storyTemplate } from "./case-story.js";
import { stopButtons } from "./stop-buttons.js";
import { Debugger } from "../debugger.js";

/** Leads a reader through the cases, by driving a real debugger. */
export class Guide {
  readonly element = document.createElement("div");
  private readonly tool: Debugger;
  private aCase: Case;
  /** The index of a stop, or one beyond the last for the fix. */
  private page: number | undefined;
  /** The reader's fix as the debugger has it, or nothing while it has the planted fault. */
  private shownFix = "";

  constructor(
    private readonly cases: readonly Case[],
    private readonly library: Files,
    private readonly symptoms: Readonly<Record<string, Symptom>>,
  ) {
    this.aCase = cases[0] as Case;
    this.tool = new Debugger({
      name: () => `case ${this.aCase.id}`,
      isEditable: (file) => file === this.aCase.patch.file,
      problem: () => this.aCase.title,
      onEdit: (files) => this.keep(files[this.aCase.patch.file] ?? ""),
      onRun: () => this.judge(),
    });
    addEventListener("hashchange", () => {
      const linked = linkedCase(cases);
      if (linked && linked !== this.aCase) void this.begin(linked);
    });
    void this.begin(linkedCase(cases) ?? this.aCase);
    // Another tab may change the progress, and so does bringing an earlier fix back.
    effect(() => {
      const code = this.fixFor(this.aCase);
      if (!this.stop && code !== this.shownFix) untracked(() => void this.show(code));
      this.draw();
    });
  }

  private get passes(): boolean {
    return this.tool.controller.overview?.ending.kind === "finished";
  }

  private get stop(): Stop | undefined {
    return this.aCase.stops[this.page ?? -1];
  }

  /** The marks that the reader has set, as against those that a stop brings. */
  private get ownBreakpoints(): Breakpoint[] {
    return this.tool.marks.breakpoints;
  }

  private get ownWatches(): readonly string[] {
    return this.tool.marks.stored?.watches ?? [];
  }

  private fixFor(aCase: Case): string {
    return migratedFix(aCase.patch, progressIn(aCase).code, this.library);
  }

  private begin(aCase: Case): Promise<void> {
    const code = this.fixFor(aCase);
    this.aCase = aCase;
    this.page = code ? aCase.stops.length : undefined;
    return this.show(code);
  }

  /** Runs the case with a fix of the reader's, or else with its fault. */
  private show(fix: string): Promise<void> {
    const { aCase, library, tool } = this;
    const program = fix
      ? correctProgram(aCase, { ...library, [aCase.patch.file]: fix })
      : faultyProgram(aCase, library);
    this.shownFix = fix;
    tool.marks.passingWatches = [];
    tool.offer(program, { watches: ["game"] });
    const running = tool.run();
    this.draw();
    return running;
  }

  private keep(fix: string): void {
    const shown = this.shownFix;
    this.shownFix = fix;
    saveFix(this.aCase, fix, shown);
  }

  private startAgain(): void {
    this.shownFix = "";
    saveFix(this.aCase, "");
    void this.begin(this.aCase);
  }

  private async turnTo(page: number): Promise<void> {
    const { aCase, tool } = this;
    const stop = aCase.stops[page];
    this.page = page;
    // The stops are those of the faulty run, and the reader's fix waits on the last page.
    const fix = stop ? "" : this.fixFor(aCase);
    if (fix !== this.shownFix) void this.show(fix);
    this.draw();
    this.element.querySelector(".dbg-guide")?.scrollIntoView({ block: "start" });
    tool.keys.take();
    tool.controller.showMarks(this.ownBreakpoints, tool.controller.watches.keys());
    await tool.controller.settled();
    if (!stop) return tool.edit(aCase.patch.file, fixOf(aCase.patch, this.library).line);
    await tool.controller.follow(navigationsTo(aCase, page));
    if (page !== this.page || aCase !== this.aCase) return;
    const [navigation, location] = [stop.navigations.at(-1), tool.controller.location];
    const breakpoints = this.ownBreakpoints;
    if (navigation?.to === "a breakpoint" && location && !tool.controller.note) {
      const { file, line } = location;
      if (!breakpoints.some((each) => each.file === file && each.line === line))
        breakpoints.push({ file, line, condition: navigation.when });
    }
    tool.marks.passingWatches = Object.keys(stop.sees);
    tool.controller.showMarks(breakpoints, [...tool.marks.passingWatches, ...this.ownWatches]);
    tool.showView("Variables");
    await tool.open(...stop.opens);
  }

  /** A run that passes is shown at its end, where the board is as it should be. */
  private judge(): void {
    const { controller } = this.tool;
    if (this.passes && this.shownFix) {
      markSolved(this.aCase);
      this.page = this.aCase.stops.length;
      controller.showMarks(controller.breakpoints, ["game", ...this.ownWatches]);
      void controller.follow([]);
    }
    this.draw();
  }

  private draw(): void {
    const { aCase, page } = this;
    const template = html`${casesTemplate(this.cases, aCase)}${storyTemplate(aCase, this.symptoms[aCase.id] as Symptom)}
      <div class="dbg-guide">
        <ol aria-label="Guided stops">
          ${stopButtons(aCase.stops, page, (index) => this.turnTo(index))}
        </ol>
        <div aria-live="polite">${this.pageTemplate()}</div>
      </div>
      ${this.tool.element}`;
    render(template, this.element);
  }

  private pageTemplate(): TemplateResult {
    const { aCase, page } = this;
    if (page === undefined) {
      return html`<p>
        The debugger below shows where the run failed. Look for the fault yourself, or press the
        numbered buttons in order.
      </p>`;
    }
    const stop = aCase.stops[page];
    const kept =
      progressIn(aCase).code && !this.shownFix ? "Your fix is kept under Cause and fix." : "";
    if (stop) return html`<p>${withCode(stop.text)} <em>${kept}</em></p>`;
    const next = this.cases[this.cases.indexOf(aCase) + 1];
    const solved = html`<p class="dbg-solved">
      <strong>Solved: the example passes.</strong>
      <button @click=${() => this.startAgain()}>Put the fault back</button>
      ${next ? html`<a href="#${next.id}" @click=${() => this.element.scrollIntoView()}>Next: ${next.title}</a>` : ""}
    </p>`;
    const earlier = earlierFixes.entries.filter(({ work }) => work.id === aCase.id);
    const { right } = fixOf(aCase.patch, this.library);
    const task = html`<p>
        <strong>Your turn.</strong> ${withCode(aCase.fix)} Edit
        <code>${shortName(aCase.patch.file)}</code> below, and press
        <kbd>Ctrl</kbd>+<kbd>Enter</kbd>.
        <button @click=${() => this.startAgain()}>Start again</button>
      </p>
      <details>
        <summary>Show the fix</summary>
        <pre tabindex="0" .textContent=${right}></pre>
      </details>`;
    return html`<p>${withCode(aCase.cause)}</p>
      ${this.passes ? solved : task}${setAsideTemplate("Earlier fixes", earlierFixes, earlier)}`;
  }
}

function linkedCase(cases: readonly Case[]): Case | undefined {
  return cases.find(({ id }) => location.hash === `#${id}`);
}
