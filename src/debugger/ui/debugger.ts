// This module is large. Load it with `await import(…)`, and link notebook/debugger.css from the page.
import { effect, untracked } from "@preact/signals-core";
import { render } from "lit-html";
import { Inspector } from "../../inspector/ui/inspector.js";
import { customViewStore } from "../../inspector/ui/tools/custom-view-store.js";
import type { Anchored } from "../anchors.js";
import type { Breakpoint } from "../breakpoints.js";
import { stepTo, THROWN } from "../paths.js";
import { LIBRARY, type Files, type Program } from "../program.js";
import { movementKeys } from "./commands.js";
import { OutputPane } from "./console/output-pane.js";
import { DebuggerController } from "./controller.js";
import { Keys } from "./keys.js";
import { layoutTemplate } from "./layout/layout.js";
import { scrollToPresent } from "./layout/panel.js";
import { shareStore } from "./layout/split.js";
import { KeptMarks } from "./marks.js";
import { BreakpointList } from "./panes/breakpoints.js";
import { CodePane } from "./panes/code-pane.js";
import { DiagramPane } from "./panes/diagram-pane.js";
import type { RemoteSession } from "./sessions/remote-session.js";
import { RunningProgram } from "./sessions/running-program.js";
import type { Opened } from "./sessions/served.js";
import { WorkerSession } from "./sessions/worker-session.js";
import type { ViewName } from "./toolbar.js";
import { BoardPane } from "./turns/board-pane.js";
import { CallTree } from "./turns/call-tree.js";
import { explore, showHistory } from "./turns/exploring.js";
import { HistoryPane } from "./turns/history-pane.js";
import { TurnList } from "./turns/turn-list.js";

const DIAGRAMS: Partial<Record<ViewName, DiagramPane["kind"]>> = {
  Sequence: "sequence",
  Objects: "objects",
};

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
  readonly board = new BoardPane(
    this.controller,
    () => this.update(),
    (path) => void explore(this, path),
  );
  readonly output = new OutputPane(this.controller, (expression) => this.openWatch(expression));
  readonly breakpoints = new BreakpointList(
    this.controller,
    () => this.update(),
    (file, line) => this.showLine(file, line),
  );
  readonly turnList = new TurnList(this.controller, () => this.update());
  readonly callTree = new CallTree(this.controller, () => this.update());
  readonly history = new HistoryPane(this.controller, () => this.update());
  readonly keys = new Keys(this.element, {
    ...movementKeys(this.controller),
    F9: () => this.code.toggleBreakpoint(),
    "Ctrl+Shift+F5": () => this.runAgain(),
  });
  readonly inspector = new Inspector(this.controller.source);
  readonly code: CodePane;
  readonly marks: KeptMarks;
  /** The program as it was offered. The code pane has its texts as they are now. */
  program: Program = { files: {}, entry: "" };
  /** What is on show beside the code. */
  view: ViewName = "Variables";
  /** The run that is awaited, while it is. */
  running: RunningProgram | undefined;
  /** Why the run that was last awaited did not come, such as a compiler's error. */
  complaint = "";
  private readonly stopFollowing: readonly (() => void)[];
  private isAnswering = false;
  private shownLocation: unknown;
  private isUpdating = false;

  constructor(readonly options: DebuggerOptions = {}) {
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
    this.inspector.onOpen = (path) => showHistory(this, path);
    this.inspector.onPin = ({ path, pane }) => void this.controller.pin(path, pane.view);
    this.stopFollowing = [
      effect(() => void (shareStore.value && this.update())),
      effect(() => void (customViewStore().value && untracked(() => this.board.load()))),
    ];
  }

  /** Whether the run has ended only for want of a line of input. */
  get waitsForInput(): boolean {
    return this.isAnswering || Boolean(this.controller.overview?.ending.waitsForInput);
  }

  /** Shows that a run is on its way, and then that run, or why there is none. */
  async loadFrom(open: (running: RunningProgram) => Promise<Opened>): Promise<void> {
    const running = (this.running = new RunningProgram(() => this.update()));
    this.complaint = "";
    this.controller.say("");
    const opened = await open(running).catch((error: Error) => error);
    if (running !== this.running)
      return opened instanceof Error ? undefined : opened.session.close();
    this.running = undefined;
    if (opened instanceof Error) this.complaint = opened.message;
    else await this.load(opened.program, opened.session);
    this.update();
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
    if (usual) {
      controller.showMarks(usual.breakpoints ?? [], usual.watches ?? []);
      controller.showChoices({});
    }
    return marks.show(marks.stored ?? (usual ? marks.current : before));
  }

  /** Runs the texts on show. Without a session, they are taken for TypeScript. */
  async run(session?: RemoteSession): Promise<void> {
    const { controller, code } = this;
    code.isEdited = this.isAnswering = false;
    const { files } = code;
    await controller.run(session ?? new WorkerSession({ ...this.program, files }));
    const [watch] = controller.board ? [] : controller.watches.keys();
    const shown = controller.location?.kind === "throw" ? THROWN : watch;
    await (shown ? this.open(shown) : this.inspector.show([{}]));
    this.options.onRun?.(files);
  }

  /** Lets a run that waits for input go on with a line, or without one with the input's end. */
  async answer(line?: string): Promise<void> {
    const { controller } = this;
    const next = controller.session?.withInput?.(line);
    if (!next) return;
    this.isAnswering = true;
    await controller.run(next, { goesOn: true });
    this.isAnswering &&= controller.session !== next;
    this.update();
  }

  showView(view: ViewName): void {
    this.view = view;
    this.diagrams.show(DIAGRAMS[view]);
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
    this.showView("Variables");
    await this.open(expression);
    this.inspector.reveal(1);
  }

  runAgain(): void {
    if (this.options.rerun) this.options.rerun();
    else void this.run();
  }

  /** Ends the worker and lets go of the keys. */
  close(): void {
    this.keys.release();
    this.marks.release();
    for (const stop of this.stopFollowing) stop();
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
    const { element } = this;
    const hadFocus = element.contains(document.activeElement);
    const hadInput = element.querySelector(".dbg-input input");
    element.ariaBusy = String(this.controller.isBusy || this.running !== undefined);
    this.diagrams.follow();
    this.board.follow();
    render(layoutTemplate(this), element);
    this.code.mark();
    scrollToPresent(element);
    const input = element.querySelector<HTMLElement>(".dbg-input input");
    if (input && !hadInput && this.running) input.focus({ preventScroll: true });
    // Stepping into another file exchanges the editor, which may have had the focus.
    if (hadFocus && document.activeElement === document.body) this.code.editor.view.focus();
  }
}
