// What an inspector receives instead of objects: plain data that survives JSON and postMessage.
import type { Drawing } from "../drawing.js";
import type { ChartMark } from "../view.js";

/** Something that changes the world or costs time, and so is done only when the reader asks. */
export interface Question {
  readonly ask: "getter" | "action" | "code";
  /** The getter's name, the action's title, or the code. */
  readonly text: string;
}

/** How to get from one object to the next. */
export type Step =
  | { readonly view: string; readonly keys: readonly string[] }
  | { readonly search: string }
  | Question;

/** How to get from a source's root to a value. It is also the breadcrumb and the link. */
export type Path = readonly Step[];

/** What the reader chose inside one view. */
export interface Settings {
  readonly page?: number;
  readonly sort?: { readonly column: string; readonly descending: boolean };
  readonly filter?: string;
  readonly unfolded?: readonly string[];
  /** How many levels below the first are unfolded. */
  readonly depth?: number;
  /** How many rows a page has. */
  readonly rows?: number;
  /** Asks for every row at once, to save them. */
  readonly whole?: boolean;
}

/** One value in a row, a field or a tree. */
export interface Cell {
  readonly text: string;
  readonly type: "object" | "text" | "number" | "other" | "error";
  readonly opens?: Step;
  /** A small picture, shown instead of the text. */
  readonly drawing?: Drawing;
  /** A web page that the text links to. */
  readonly href?: string;
}

/** Which part of a long list is shown. */
export interface Paging {
  readonly page: number;
  readonly pageSize: number;
  readonly total: number;
  /** Whether the list goes on beyond `total`, where counting stopped. */
  readonly cut?: boolean;
}

/** A named value. */
export interface Field {
  readonly name: string;
  readonly value: Cell;
  readonly changed?: boolean;
}

/** One line of a table. */
export interface Row {
  readonly cells: readonly Cell[];
  readonly opens: Step;
}

/** One visible line of a tree. */
export interface Branch {
  readonly id: string;
  readonly depth: number;
  readonly value: Cell;
  readonly state: "leaf" | "folded" | "unfolded";
}

/** One number of a chart. A `null` leaves a gap. */
export interface ChartPoint {
  /** The name of its column. */
  readonly series: string;
  /** A name, a number, or a date in milliseconds. */
  readonly at: string | number | null;
  readonly value: number | null;
  readonly opens: Step;
}

/** One line of each of two texts. A side is `null` where only the other has a line. */
export type LinePair = readonly [left: string | null, right: string | null];

/**
 * A view, worked out. `part` names the settings that it follows.
 * In a picture, a mark's `opens` is a {@link Step}.
 */
export type Content =
  | { readonly kind: "text"; readonly text: string; readonly part: string; readonly paging: Paging }
  | {
      readonly kind: "code";
      readonly text: string;
      readonly firstLine: number;
      readonly markedLine?: number;
    }
  | {
      readonly kind: "diff";
      readonly names: readonly string[];
      readonly lines: readonly LinePair[];
    }
  | {
      readonly kind: "fields";
      readonly fields: readonly Field[];
      readonly part: string;
      readonly paging: Paging;
    }
  | {
      readonly kind: "table";
      readonly columns: readonly string[];
      readonly rows: readonly Row[];
      readonly part: string;
      readonly paging: Paging;
    }
  | {
      readonly kind: "tree";
      readonly branches: readonly Branch[];
      readonly part: string;
      readonly paging: Paging;
    }
  | {
      readonly kind: "chart";
      readonly mark: ChartMark;
      readonly scale: "numbers" | "dates" | "names";
      readonly points: readonly ChartPoint[];
      /** How many numbers are missing, or beyond the limit. */
      readonly hidden: number;
      readonly table: Extract<Content, { kind: "table" }>;
    }
  | { readonly kind: "picture"; readonly drawing: Drawing }
  | {
      readonly kind: "graph";
      readonly drawing: Drawing;
      readonly part: string;
      readonly depth: number;
      readonly hidden: number;
    }
  | { readonly kind: "stack"; readonly parts: readonly { title: string; content: Content }[] }
  | { readonly kind: "error"; readonly message: string; readonly opens?: Step }
  | { readonly kind: "unasked"; readonly question: Question };

/** What an inspector asks of a source. */
export interface PaneRequest {
  readonly path: Path;
  /** The title of a view. Without it, or if there is no such view, the first one is shown. */
  readonly view?: string;
  /** The settings of the view's parts. A view that is no stack has one part, named `""`. */
  readonly settings?: Readonly<Record<string, Settings>>;
  /** The views that the reader has written. Only an editable source heeds them. */
  readonly customViews?: readonly CustomView[];
}

/** A view that a reader has written or edited, for one class. */
export interface CustomView {
  readonly className: string;
  /** The class's file, where it is known, which tells namesakes apart. */
  readonly file?: string;
  readonly title: string;
  readonly code: string;
  /** For an edit of a view that a predicate gave: its title. Only values with that view get this. */
  readonly beside?: string;
}

/** Everything that one pane of an inspector shows. */
export interface Pane {
  readonly label: string;
  readonly className: string;
  readonly titles: readonly string[];
  /** How many of the first titles are the class's own views. */
  readonly ownViews: number;
  readonly view: string;
  readonly content: Content;
  readonly actions: readonly { title: string; enabled: boolean }[];
  readonly searches: readonly string[];
  /** Whether the path no longer leads here, so that this is the object last seen there. */
  readonly gone?: boolean;
  /** Something that the reader must know about what is shown. */
  readonly note?: string;
  /** The titles under which a custom view hides one in the source code. */
  readonly edited?: readonly string[];
  /** The reader's custom view that made the view, if one did. */
  readonly customView?: CustomView;
  /** Whether the reader's code cannot run on this object, though its source is an editable one. */
  readonly hasNoTools?: boolean;
}

/** Where an inspector gets its panes. It may stand for objects in the page, in a worker or in Node. */
export interface Source {
  present(request: PaneRequest): Promise<Pane>;
  /** Answers the question that ends a path. Tells whether the answer is worth a pane. */
  ask(path: Path): Promise<boolean>;
  /** Calls the listener whenever panes may be out of date. Returns a way to stop. */
  onChange(listener: () => void): () => void;
}

/** A source that also runs the reader's code: in a playground, and as views. */
export interface EditableSource extends Source {
  /** The members of the value that some names lead to, starting from the value at a path. */
  membersAt(path: Path, names: readonly string[]): Promise<{ name: string; type: string }[]>;
  /** The code of one of a value's views, as its class has it. */
  sourceOf(path: Path, title: string): Promise<{ code: string; origin: string }>;
  /** Makes a custom view from some code, in place of a view or as a new one, or says what is wrong. */
  defineView(path: Path, code: string, replaces?: string): Promise<CustomView | { fault: string }>;
}

/** What the playground and the view editor ask of a source. */
export type Tools = Omit<EditableSource, keyof Source>;
