// This module is large. Load it with `await import(…)`, and link debugger.css from the page.
import { html, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { pictureOf } from "../../debugger/capture/picture.js";
import { fieldAt, stepTo, THROWN } from "../../debugger/paths.js";
import { LIBRARY, shortName, type Files, type Program } from "../../debugger/program.js";
import type { Pane } from "../../moldable/presentation.js";
import { pathOf } from "../inspector/column.js";
import { Inspector } from "../inspector/inspector.js";
import { askForCaption } from "./album.js";
import { CodePane } from "./code-pane.js";
import { keyOf, movementButtons, movementKeys } from "./commands.js";
import { panelsTemplate } from "./panels.js";
import { Pilot } from "./pilot.js";
import { statusTemplate, timelineTemplate } from "./timeline.js";

/** How a debugger is set up. */
export interface DebuggerOptions {
  /** By default, all files but Boardglass's own. */
  isEditable?(file: string): boolean;
  /** Hears the texts after each change by the reader. */
  onEdit?(files: Files): void;
  /** Hears that a run has been recorded, or could not be. */
  onRun?(): void;
  /** Takes the place of running the edited texts again. */
  rerun?(): void;
  /** The problem that is suggested for a capture. */
  problem?(): string;
}

/** The debugger that the keys are for: the one that the reader used last. */
let inUse: Element | undefined;

/** A time-travel debugger as an element of a page. */
export class Debugger {
  readonly element = document.createElement("div");
  readonly pilot = new Pilot(() => this.update());
  private readonly inspector = new Inspector(this.pilot.source);
  private readonly code: CodePane;
  private readonly lifetime = new AbortController();
  private entry = "";
  private shownPlace: unknown;
  private isUpdating = false;

  constructor(private readonly options: DebuggerOptions = {}) {
    this.code = new CodePane(this.pilot, {
      isEditable: options.isEditable ?? ((file) => !file.startsWith(LIBRARY)),
      edited: () => options.onEdit?.(this.code.files),
      run: () => this.runAgain(),
    });
    this.element.className = "dbg";
    this.inspector.onShown = () => this.update();
    this.listenToKeys();
  }

  /** Runs a program, and stops at its failure, with the error open, or else at its beginning. */
  load({ files, entry }: Program): Promise<void> {
    this.entry = entry;
    this.code.load(files, entry);
    return this.run();
  }

  /** Opens the value of an expression beside the variables. */
  open(expression: string, view?: string): Promise<void> {
    return this.inspector.show([{}, { step: stepTo(expression), view }]);
  }

  /** Puts the cursor on a line, ready for typing. */
  edit(file: string, line: number): void {
    this.showLine(file, line);
    this.code.editor.view.focus();
  }

  /** Makes this the debugger that the keys are for. */
  takeKeys(): void {
    inUse = this.element;
  }

  /** Shows a file at a line. */
  showLine(file: string, line: number): void {
    this.code.file = file;
    this.draw();
    this.code.reveal(line);
  }

  /** Ends the worker and lets go of the keys. */
  close(): void {
    this.lifetime.abort();
    this.pilot.close();
  }

  private async run(): Promise<void> {
    const { pilot, code } = this;
    code.isEdited = false;
    await pilot.run({ files: code.files, entry: this.entry });
    const [watch] = pilot.watches.keys();
    if (pilot.place?.kind === "throw") await this.open(THROWN);
    else await (watch ? this.open(watch) : this.inspector.show([{}]));
    this.options.onRun?.();
  }

  private runAgain(): void {
    if (this.options.rerun) this.options.rerun();
    else void this.run();
  }

  private async capture(): Promise<void> {
    await this.pilot.settled();
    const { stack, moment, place, watches, source: objects } = this.pilot;
    if (!place || this.code.isEdited) return;
    const { columns } = this.inspector;
    const shown = [[{}], ...(columns.length > 1 ? [columns] : [])].map((open) =>
      objects.present({ ...open.at(-1), path: pathOf(open) }),
    );
    const [locals, chosen] = (await Promise.all(shown)) as [Pane, Pane?];
    const values = [...watches].flatMap(([name, watched]) => (watched ? { name, ...watched } : []));
    const source = this.code.files[place.file] ?? "";
    const scene = {
      source,
      stack,
      frame: moment.frame,
      locals,
      watches: values,
      chosen,
    };
    askForCaption(pictureOf(scene), this.element, this.options.problem?.());
  }

  private listenToKeys(): void {
    const { element, lifetime } = this;
    const keys: Record<string, () => unknown> = {
      ...movementKeys(this.pilot),
      F9: () => this.code.toggleBreakpoint(),
      "Ctrl+Shift+F5": () => this.runAgain(),
    };
    const press = (event: KeyboardEvent): void => {
      const act = keys[keyOf(event)];
      const { top, bottom } = element.getBoundingClientRect();
      if (!act || inUse !== element || bottom <= 0 || top >= innerHeight) return;
      event.preventDefault();
      act();
    };
    for (const use of ["pointerdown", "focusin"])
      element.addEventListener(use, () => this.takeKeys());
    document.addEventListener("keydown", press, { signal: lifetime.signal });
  }

  /** Draws once for many changes, and never while an editor is in the middle of one. */
  private update(): void {
    if (this.isUpdating) return;
    this.isUpdating = true;
    queueMicrotask(() => {
      this.isUpdating = false;
      const place = this.pilot.fault ?? this.pilot.place;
      if (place && place !== this.shownPlace) this.showLine(place.file, place.line);
      else this.draw();
      this.shownPlace = place;
    });
  }

  private draw(): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.ariaBusy = String(this.pilot.isBusy);
    render(this.template(), this.element);
    this.code.mark();
    // Stepping into another file exchanges the editor, which may have had the focus.
    if (hadFocus && document.activeElement === document.body) this.code.editor.view.focus();
  }

  private template(): TemplateResult {
    const { pilot, code } = this;
    const openPath = pathOf(this.inspector.columns);
    const openField = fieldAt(openPath);
    const files = new Set([this.entry, code.file, ...(pilot.overview?.files ?? [])].sort());
    const choose = (event: Event): void =>
      this.showLine((event.target as HTMLSelectElement).value, 1);
    const hint = "Open a variable, or a field in a Raw view, to go back to where it last changed";
    const explain = (): void => {
      pilot.note = `${hint}.`;
      this.draw();
    };
    return html`<div class="dbg-toolbar">
        <button class="dbg-run" title="Run again (Ctrl+Enter)" @click=${() => this.runAgain()}>
          Run
        </button>
        ${movementButtons(pilot, -1)}${movementButtons(pilot, 1)}
        <button
          class="dbg-last-change"
          title=${hint}
          @click=${() => (openField ? pilot.goToLastChange(openPath) : explain())}
        >
          ↶ Last change${openField ? html` of <code>${openField}</code>` : ""}
        </button>
        <button @click=${() => this.capture()}>Capture</button>
      </div>
      ${timelineTemplate(pilot)}${statusTemplate(pilot, code.isEdited)}
      <div class="dbg-main ${pilot.stack.length === 0 ? "dbg-idle" : ""}">
        <div class="dbg-code">
          <select aria-label="File" @change=${choose}>
            ${[...files].map((file) => html`<option value=${file} .selected=${live(file === code.file)}>${shortName(file)}</option>`)}
          </select>
          ${code.editor.element}
        </div>
        ${this.inspector.element}
      </div>
      ${panelsTemplate(pilot, this)}`;
  }
}

/** A debugger on a program, stopped at its failure. */
export function mountDebugger(program: Program, options?: DebuggerOptions): Debugger {
  const mounted = new Debugger(options);
  void mounted.load(program);
  return mounted;
}
