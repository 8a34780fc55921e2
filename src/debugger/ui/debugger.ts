// This module is large. Load it with `await import(…)`, and link debugger.css from the page.
import { html, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Anchored } from "../anchors.js";
import type { Breakpoint } from "../breakpoints.js";
import { stepTo, THROWN } from "../paths.js";
import { LIBRARY, shortName, type Files, type Program } from "../program.js";
import { pathOf } from "../../inspector/ui/column.js";
import { Inspector } from "../../inspector/ui/inspector.js";
import { offerToKeep, pictureOfMoment } from "./captures/capture-dialog.js";
import { CodePane } from "./panes/code-pane.js";
import { movementKeys } from "./commands.js";
import { DiagramPane } from "./panes/diagram-pane.js";
import { KeptMarks } from "./marks.js";
import { testsTemplate } from "./panes/tests.js";
import { Keys } from "./keys.js";
import { runPanelsTemplate, stepPanelsTemplate } from "./panes/panels.js";
import { DebuggerController } from "./controller.js";
import type { RemoteSession } from "./sessions/remote-session.js";
import { WorkerSession } from "./sessions/worker-session.js";
import { statusTemplate, timelineTemplate } from "./panes/timeline.js";
import { toolbarTemplate } from "./toolbar.js";

/** How a debugger is set up. */
export interface DebuggerOptions {
  /** The name under which the browser keeps the breakpoints and watches of the program on show. */
  name?(entry: string): string;
  /** By default, all files but Boardglass's own. */
  isEditable?(file: string): boolean;
  /** Hears the texts after each change by the reader. */
  onEdit?(files: Files): void;
  /** Hears that a run has been recorded, or could not be. */
  onRun?(files: Files): void;
  /** Takes the place of running the edited texts again. */
  rerun?(): void;
  /** The problem that is suggested for a capture. */
  problem?(): string;
  /** Where the reader will find a capture. By default, below the debugger. */
  readonly capturesAre?: string;
}

/** The breakpoints and watches that a program has until the reader sets others. */
export interface UsualMarks {
  readonly breakpoints?: readonly Breakpoint[];
  readonly watches?: readonly string[];
}

/** A time-travel debugger as an element of a page. */
export class Debugger {
  readonly element = document.createElement("div");
  readonly controller = new DebuggerController(
    () => this.update(),
    () => this.marks.save(),
  );
  readonly diagrams = new DiagramPane(this.controller, () => this.update());
  readonly keys = new Keys(this.element, {
    ...movementKeys(this.controller),
    F9: () => this.code.toggleBreakpoint(),
    "Ctrl+Shift+F5": () => this.runAgain(),
  });
  private readonly inspector = new Inspector(this.controller.source);
  private readonly code: CodePane;
  readonly marks: KeptMarks;
  /** The program as it was offered. The code pane has its texts as they are now. */
  program: Program = { files: {}, entry: "" };
  private shownLocation: unknown;
  private isUpdating = false;

  constructor(private readonly options: DebuggerOptions = {}) {
    this.code = new CodePane(this.controller, {
      isEditable: options.isEditable ?? ((file) => !file.startsWith(LIBRARY)),
      edited: () => {
        options.onEdit?.(this.code.files);
        this.update();
      },
      run: () => this.runAgain(),
    });
    this.marks = new KeptMarks(
      this.controller,
      () => this.code.files,
      () => options.name?.(this.program.entry),
    );
    this.element.className = "dbg";
    this.inspector.onShown = () => this.update();
  }

  /** Runs a program, and stops at its failure, with the error open, or else at its beginning. */
  load(program: Program, session?: RemoteSession): Promise<void> {
    this.marks.report(this.offer(program));
    return this.run(session);
  }

  /** Shows a program without running it. Returns the breakpoints whose code it no longer has. */
  offer(program: Program, usual?: UsualMarks): Anchored[] {
    const { marks, code, controller } = this;
    const before = marks.current;
    this.program = program;
    code.load(program.files, program.entry);
    if (usual) controller.showMarks(usual.breakpoints ?? [], usual.watches ?? []);
    return marks.show(marks.stored ?? (usual ? marks.current : before));
  }

  /** Runs the texts on show. Without a session, they are taken for TypeScript. */
  async run(session?: RemoteSession): Promise<void> {
    const { controller, code } = this;
    code.isEdited = false;
    const { files } = code;
    await controller.run(session ?? new WorkerSession({ ...this.program, files }));
    const [watch] = controller.watches.keys();
    if (controller.location?.kind === "throw") await this.open(THROWN);
    else await (watch ? this.open(watch) : this.inspector.show([{}]));
    this.options.onRun?.(files);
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

  /** Shows a file at a line. */
  showLine(file: string, line: number): void {
    this.code.file = file;
    this.draw();
    this.code.reveal(line);
  }

  /** Opens a watch or a printed object that the reader clicked, and scrolls to it. */
  async openWatch(expression: string): Promise<void> {
    this.diagrams.show(undefined);
    await this.open(expression);
    this.inspector.reveal(1);
  }

  runAgain(): void {
    if (this.options.rerun) this.options.rerun();
    else void this.run();
  }

  /** Makes a picture of this moment or of its diagram, and asks for its caption. */
  async capture(): Promise<void> {
    const { controller, code, inspector, element, options } = this;
    await controller.settled();
    if (!controller.location || code.isEdited)
      return controller.say("There is no step to capture.");
    try {
      const scene = await this.diagrams.settled();
      const picture = scene
        ? (await import("../../uml/writing/svg.js")).toSvg(scene)
        : await pictureOfMoment(controller, code.files, inspector.columns);
      if (await offerToKeep(picture, element, options.problem?.()))
        controller.say(`The capture is kept ${options.capturesAre ?? "below the debugger"}.`);
    } catch (error) {
      controller.say((error as Error).message);
    }
  }

  /** Ends the worker and lets go of the keys. */
  close(): void {
    this.keys.release();
    this.marks.release();
    this.controller.close();
  }

  /** Draws once for many changes, and never while an editor is in the middle of one. */
  private update(): void {
    if (this.isUpdating) return;
    this.isUpdating = true;
    queueMicrotask(() => {
      this.isUpdating = false;
      const location = this.controller.sourceError ?? this.controller.location;
      if (location && location !== this.shownLocation) this.showLine(location.file, location.line);
      else this.draw();
      this.shownLocation = location;
    });
  }

  private draw(): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.ariaBusy = String(this.controller.isBusy);
    this.diagrams.follow();
    render(this.template(), this.element);
    this.code.mark();
    // Stepping into another file exchanges the editor, which may have had the focus.
    if (hadFocus && document.activeElement === document.body) this.code.editor.view.focus();
  }

  private template(): TemplateResult {
    const { controller, code } = this;
    const files = new Set(
      [this.program.entry, code.file, ...(controller.overview?.files ?? [])].sort(),
    );
    const choose = (event: Event): void =>
      this.showLine((event.target as HTMLSelectElement).value, 1);
    const options = [...files].map(
      (file) =>
        html`<option value=${file} .selected=${live(file === code.file)}>
          ${shortName(file)}
        </option>`,
    );
    return html`${toolbarTemplate(this, pathOf(this.inspector.columns))}
      <div class="dbg-progress">
        ${timelineTemplate(controller)}${statusTemplate(controller, code.isEdited)}
      </div>
      ${testsTemplate(controller)}
      <div class="dbg-main ${controller.stack.length === 0 ? "dbg-idle" : ""}">
        <div class="dbg-code">
          <select aria-label="File" @change=${choose}>
            ${options}
          </select>
          ${code.editor.element}
        </div>
        ${this.inspector.element}${this.diagrams.template()}${stepPanelsTemplate(this)}
      </div>
      ${runPanelsTemplate(this)}`;
  }
}
