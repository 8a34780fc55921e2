import type { CustomView, EditableSource, Path } from "../moldable/presenting/presentation.js";

/** A view that is to be written into the source code. */
export interface SaveRequest {
  /** Leads to a value that the view is for. */
  readonly path: Path;
  readonly code: string;
  /** The title of the view that was edited, if one was. */
  readonly replaces?: string;
  /** The fingerprint of the change that the reader has seen. Without it, nothing is written. */
  readonly approved?: string;
}

/** What saving a view does to a file. */
export interface SourceChange {
  readonly view: CustomView;
  readonly file: string;
  /** Runs of lines, each beginning with `+`, `-` or a space. There are none if it is saved already. */
  readonly hunks: readonly (readonly string[])[];
  /** Stands for the file's text before and after. */
  readonly fingerprint: string;
}

/** An editable source whose source code lies on the reader's own disk. */
export interface SavingSource extends EditableSource {
  /** Shows a change, or makes one that was approved and waits until the program runs with it. */
  saveView(request: SaveRequest): Promise<SourceChange>;
}
