import { countColumn, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const TAB_SIZE = 2;
const [HANG, DEEPEST] = [4, 24];

/** What wraps hangs to the right of its own line's beginning, so that the indentation can be read. */
export const hangingIndent: Extension = [
  EditorState.tabSize.of(TAB_SIZE),
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
    return Decoration.set(
      lines.map(({ from, text }) => {
        const indent = countColumn(text, TAB_SIZE, text.search(/\S|$/));
        const style = `--hang: ${Math.min(indent + HANG, DEEPEST)}ch`;
        return Decoration.line({ attributes: { style } }).range(from);
      }),
    );
  }),
];
