// This module brings the editor with it. Load it with `await import(…)`.
import { effect } from "@preact/signals-core";
import { html, render, type TemplateResult } from "lit-html";
import type { ExampleCode, Exercise } from "../exercise.js";
import { debuggingProgram } from "../programs.js";
import { withCode } from "../work.js";
import { Editor } from "../../../ui/editor/editor.js";
import { Inspector } from "../../../inspector/ui/inspector.js";
import { Checker, type CheckResult } from "./checker.js";
import { Debugging } from "./debugging.js";
import { feedbackTemplate, summaryOf } from "./feedback.js";
import { helpButtons, helpTemplate } from "./help.js";
import type { Workbook } from "./workbook.js";

const PAUSE_IN_TYPING_MILLISECONDS = 600;

/** Where an exercise is worked on: the editor, the examples, and what they show. */
export class ExerciseEditor {
  readonly element = document.createElement("div");
  private readonly editor: Editor;
  private readonly checker: Checker;
  private readonly debugging: Debugging;
  private readonly stopFollowing: () => void;
  private inspector: Inspector | undefined;
  private last: { answer: string; report: CheckResult } | undefined;
  private chosen = 0;
  private isChecking = false;
  private isWanted = false;
  /** Tells a check that is under way whether its code has been put aside meanwhile. */
  private generation = 0;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly exercise: Exercise,
    private readonly workbook: Workbook,
  ) {
    this.checker = new Checker(exercise);
    this.editor = new Editor({
      code: this.answer,
      label: `Your answer to: ${exercise.title}`,
      wraps: true,
      onChange: (code) => code !== this.answer && this.typed(code),
      onRun: () => void this.check(),
    });
    this.debugging = new Debugging({
      // The breakpoints in somebody else's code are not kept with the reader's own.
      name: workbook.author ? undefined : `exercise ${exercise.id}`,
      edited: (code) => this.save(code),
      closed: () => this.editor.view.focus(),
    });
    this.stopFollowing = effect(() => this.follow());
    // Stored code may have come in somebody else's file, so it waits for the reader to run it.
    if (exercise.isLive && this.answer === exercise.starter) void this.check();
  }

  /** Ends all that it has started. */
  close(): void {
    this.stopFollowing();
    this.forgetChecks();
    this.debugging.close();
    this.checker.close();
    this.editor.view.destroy();
  }

  private get answer(): string {
    return this.workbook.attempt(this.exercise.id).code ?? this.exercise.starter;
  }

  private save(answer: string): void {
    const code = answer === this.exercise.starter ? undefined : answer;
    this.workbook.change(this.exercise.id, (attempt) => withCode(attempt, code));
  }

  private typed(answer: string): void {
    this.save(answer);
    this.debugging.close();
    clearTimeout(this.pause);
    if (!this.exercise.isLive) return;
    this.pause = setTimeout(() => void this.check(), PAUSE_IN_TYPING_MILLISECONDS);
  }

  /** The answer also changes by a button, an import, the debugger or another tab. */
  private follow(): void {
    if (this.editor.code !== this.answer) {
      this.editor.code = this.answer;
      // The debugger has a copy of its own, and would save that over the newer answer.
      if (this.debugging.answer !== this.answer) {
        this.debugging.close();
        this.forgetChecks();
      }
    }
    this.draw();
  }

  /** Other code has no part in the checks so far, and must not run for one that is still due. */
  private forgetChecks(): void {
    clearTimeout(this.pause);
    this.isWanted = false;
    this.last = undefined;
    this.inspector = undefined;
    this.chosen = 0;
    this.generation++;
  }

  /** A check that is asked for while another runs is made after it. */
  private async check(): Promise<void> {
    this.isWanted = true;
    if (this.isChecking) return;
    this.isChecking = true;
    this.draw();
    while (this.isWanted) {
      this.isWanted = false;
      const { answer, generation } = this;
      const report = await this.checker.check(answer);
      if (generation === this.generation) this.last = { answer, report };
    }
    this.isChecking = false;
    this.accept(this.last?.report.findings ?? []);
  }

  private accept(findings: CheckResult["findings"]): void {
    const { id, shows } = this.exercise;
    const failing = findings.findIndex(({ failure }) => failure);
    const solved = findings.length > 0 && failing < 0;
    if (!this.isStale && solved !== this.workbook.attempt(id).solved)
      this.workbook.change(id, (attempt) => ({ ...attempt, solved }));
    if (findings.length === 0) return this.draw();
    this.inspector ??= new Inspector(this.checker.source, [{ view: shows.view }]);
    this.choose(failing < 0 ? findings.length - 1 : failing);
  }

  private choose(example: number): void {
    this.chosen = example;
    this.checker.choose(example);
    this.draw();
  }

  private debug(example?: ExampleCode): void {
    void this.debugging.open((library) =>
      debuggingProgram(this.exercise, this.answer, library, example),
    );
  }

  private draw(): void {
    render(this.template(), this.element);
  }

  /** Whether the code on show is not the code that was last checked. */
  private get isStale(): boolean {
    return this.last?.answer !== this.answer;
  }

  private get status(): string {
    if (this.isChecking) return "Checking…";
    if (!this.last) return "Press Check, or Ctrl+Enter, to run these examples on your code.";
    return this.isStale
      ? "Your code has changed since the last check."
      : summaryOf(this.last.report);
  }

  private template(): TemplateResult {
    const { exercise, chosen, inspector } = this;
    // A fault is about lines that may be gone by now.
    const report = this.isStale && this.last?.report.fault ? undefined : this.last?.report;
    const feedback = feedbackTemplate(exercise, {
      report,
      chosen,
      choose: (example) => this.choose(example),
      debug: (example) => this.debug(example),
    });
    const shown = html`<div class="exercise-subject">
      <h4>The <code>${exercise.shows.variable}</code> of the open example</h4>
      ${inspector?.element}
    </div>`;
    return html`<div class="exercise-editor ${exercise.isLive ? "exercise-live" : ""}">
        <div class="exercise-answer">
          ${this.editor.element}
          <div class="exercise-buttons">
            <button class="primary exercise-check" @click=${() => this.check()}>Check</button>
            ${helpButtons(exercise, this.workbook)}
          </div>
          ${helpTemplate(exercise, this.workbook)}
        </div>
        <div class="exercise-feedback" aria-busy=${this.isChecking}>
          <p role="status" class=${report?.fault ? "exercise-failure" : ""}>${this.status}</p>
          ${feedback}
        </div>
        ${inspector ? shown : ""}
      </div>
      ${this.debugging.element}`;
  }
}
