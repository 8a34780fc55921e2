// This module is large. Load it with `await import(…)`, when an editor is first needed.
import { closeCompletion, type CompletionSource } from "@codemirror/autocomplete";
import { javascript, typescriptLanguage } from "@codemirror/lang-javascript";
import { EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { adoptStyles } from "../styles.js";
import { theme } from "./theme.js";

/** How an editor is set up. */
export interface EditorOptions {
  readonly code: string;
  /** What a screen reader calls it. */
  readonly label: string;
  readonly readOnly?: boolean;
  /** Whether long lines wrap. By default they scroll. */
  readonly wraps?: boolean;
  onChange?(code: string): void;
  /** Called on Ctrl-Enter or Cmd-Enter. */
  onRun?(code: string): void;
  readonly completions?: CompletionSource;
  readonly extensions?: Extension;
}

/** A TypeScript editor. The Tab key leaves it, so that it is no trap for the keyboard. */
export class Editor {
  readonly view: EditorView;

  constructor(options: EditorOptions) {
    const { code, label, readOnly = false, onChange, onRun, completions } = options;
    const run = (): boolean => {
      closeCompletion(this.view);
      onRun?.(this.code);
      return onRun !== undefined;
    };
    adoptStyles();
    this.view = new EditorView({
      doc: code,
      extensions: [
        options.extensions ?? [],
        Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
        basicSetup,
        javascript({ typescript: true }),
        theme,
        options.wraps ? EditorView.lineWrapping : [],
        completions ? typescriptLanguage.data.of({ autocomplete: completions }) : [],
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && onChange?.(this.code)),
      ],
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  set code(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }
}
