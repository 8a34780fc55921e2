import { Prec, StateEffect } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { anchored, relocated } from "../../anchors.js";
import type { Breakpoint } from "../../breakpoints.js";
import { languageOf, type Files } from "../../program.js";
import { Editor } from "../../../ui/editor/editor.js";
import { markings, setMarks, type Marks } from "./code-marks.js";
import { hangingIndent } from "./hanging-indent.js";
import type { DebuggerController } from "../controller.js";

/** What a code pane needs from its debugger. */
export interface CodeCallbacks {
  isEditable(file: string): boolean;
  edited(): void;
  run(): void;
}

/** The editor knows TypeScript. Another language's grammar is fetched for its first file. */
const GRAMMARS = {
  java: async () => (await import("@codemirror/lang-java")).java(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  typescript: undefined,
};

/** Centres a line that is out of sight. The editor's own way of centring would scroll the page too. */
const centreInEditor = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  const { top } = view.lineBlockAt(head);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const isInSight = top > scrollTop + 30 && top < scrollTop + clientHeight - 60;
  if (!isInSight) view.scrollDOM.scrollTo(0, top - clientHeight / 2);
  return true;
});

/** The program's files, one at a time, each in an editor of its own. */
export class CodePane {
  /** The file on show. */
  file = "";
  /** The texts, with the reader's changes. */
  files: Files = {};
  /** Whether a text has changed since the last run. */
  isEdited = false;
  private readonly editors = new Map<string, Editor>();
  private marked = "";

  constructor(
    private readonly controller: DebuggerController,
    private readonly callbacks: CodeCallbacks,
  ) {}

  get editor(): Editor {
    const editor = this.editors.get(this.file) ?? this.createEditor(this.file);
    this.editors.set(this.file, editor);
    return editor;
  }

  /** Takes other files in place of those that it has. */
  load(files: Files, file: string): void {
    for (const editor of this.editors.values()) editor.view.destroy();
    this.editors.clear();
    Object.assign(this, { files, file, marked: "", isEdited: true });
  }

  /** Sets or removes a breakpoint, by default on the cursor's line. */
  toggleBreakpoint(line = this.cursorLine): void {
    const { file, controller } = this;
    const others = controller.breakpoints.filter(
      (each) => each.file !== file || each.line !== line,
    );
    controller.setBreakpoints(
      others.length < controller.breakpoints.length ? others : [...others, { file, line }],
    );
  }

  /** Brings the marks up to date. */
  mark(): void {
    const breakpoints = this.controller.breakpoints.filter(({ file }) => file === this.file);
    const marks: Marks = { current: this.isEdited ? undefined : this.currentLine(), breakpoints };
    const marked = JSON.stringify([this.file, marks]);
    if (marked !== this.marked) this.editor.view.dispatch({ effects: setMarks.of(marks) });
    this.marked = marked;
  }

  /** Puts the cursor on a line, and scrolls the editor to it, but never the page. */
  reveal(line: number): void {
    const { view } = this.editor;
    const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    view.dispatch({ selection: { anchor: from }, effects });
  }

  get cursorLine(): number {
    const { doc, selection } = this.editor.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  private currentLine(): Marks["current"] {
    const { sourceError, location, moment } = this.controller;
    if (sourceError?.file === this.file) return { line: sourceError.line, style: "alarm" };
    if (location?.file !== this.file) return undefined;
    return {
      ...location,
      style:
        location.kind === "throw" || location.kind === "fault"
          ? "alarm"
          : moment.frame > 0
            ? "caller"
            : "current",
    };
  }

  private createEditor(file: string): Editor {
    const editor = new Editor({
      code: this.files[file] ?? "",
      label: `Source of ${file}`,
      readOnly: !this.callbacks.isEditable(file),
      wraps: true,
      onRun: () => this.callbacks.run(),
      extensions: [
        markings((line) => this.toggleBreakpoint(line)),
        centreInEditor,
        hangingIndent,
        EditorView.updateListener.of((update) => update.docChanged && this.follow(file, update)),
      ],
    });
    void GRAMMARS[languageOf(file)]?.().then((grammar) =>
      editor.view.dispatch({ effects: StateEffect.appendConfig.of(Prec.high(grammar)) }),
    );
    return editor;
  }

  /** Takes in an edit. Breakpoints stay with their lines. */
  private follow(file: string, { startState, state, changes }: ViewUpdate): void {
    const before = this.files;
    this.files = { ...before, [file]: state.doc.toString() };
    this.isEdited = true;
    const moved = (breakpoint: Breakpoint): Breakpoint[] => {
      const { from, to } = startState.doc.line(Math.min(breakpoint.line, startState.doc.lines));
      // Where a whole stretch was pasted over, only the text can tell where a line went.
      let isReplaced = false;
      changes.iterChangedRanges((start, end) => {
        isReplaced ||= start <= from && to <= end && end - start > to - from;
      });
      if (isReplaced) return relocated(anchored(breakpoint, before), this.files);
      return [{ ...breakpoint, line: state.doc.lineAt(changes.mapPos(from, 1)).number }];
    };
    const { breakpoints } = this.controller;
    if (breakpoints.some((each) => each.file === file))
      this.controller.setBreakpoints(
        breakpoints.flatMap((it) => (it.file === file ? moved(it) : it)),
      );
    this.callbacks.edited();
  }
}
