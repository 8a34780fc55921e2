// What the debugger adds to an editor: the current line, and a gutter for breakpoints.
import { RangeSet, StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker, type DecorationSet } from "@codemirror/view";
import type { Breakpoint } from "../../breakpoints.js";

/** What is marked in one file. */
export interface Marks {
  readonly current?: {
    readonly line: number;
    readonly columns?: readonly [number, number];
    readonly style: string;
  };
  readonly breakpoints: readonly Breakpoint[];
}

/** Replaces an editor's marks. */
export const setMarks = StateEffect.define<Marks>();

const marks = StateField.define<Marks>({
  create: () => ({ breakpoints: [] }),
  update: (old, { effects }) => effects.findLast((effect) => effect.is(setMarks))?.value ?? old,
});

class Dot extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const DOTS = { plain: new Dot("dbg-dot"), conditional: new Dot("dbg-dot dbg-conditional") };

/** Shows marks, and reports a click beside a line. */
export function markings(toggleBreakpoint: (line: number) => void): Extension {
  const toggle = (view: EditorView, { from }: { from: number }): boolean => {
    toggleBreakpoint(view.state.doc.lineAt(from).number);
    return true;
  };
  return [
    marks,
    EditorView.decorations.compute([marks, "doc"], (state) =>
      currentLine(state.field(marks), state.doc),
    ),
    gutter({
      class: "dbg-gutter",
      renderEmptyElements: true,
      markers: ({ state }) => dots(state.field(marks), state.doc),
      domEventHandlers: { click: toggle },
    }),
  ];
}

function currentLine({ current }: Marks, doc: Text): DecorationSet {
  if (!current || current.line > doc.lines) return Decoration.none;
  const { from, length } = doc.line(current.line);
  const [start = 0, end = 0] =
    current.columns?.map((column) => from + Math.min(column, length)) ?? [];
  const line = Decoration.line({ class: `dbg-line dbg-${current.style}` }).range(from);
  const code = start < end ? [Decoration.mark({ class: "dbg-next" }).range(start, end)] : [];
  return Decoration.set([line, ...code], true);
}

function dots({ breakpoints }: Marks, doc: Text): RangeSet<GutterMarker> {
  const ranges = breakpoints
    .filter(({ line }) => line <= doc.lines)
    .map(({ line, condition }) =>
      DOTS[condition ? "conditional" : "plain"].range(doc.line(line).from),
    );
  return RangeSet.of(ranges, true);
}
