import { ObjectSource } from "../../moldable/object-source.js";
import { database } from "../../ui/storage/database.js";
import { storedWork } from "../../ui/storage/stored-work.js";
import type { Codebase } from "../codebase.js";
import { EditableObjectSource } from "../editable-object-source.js";
import { Inspector, type Column } from "./inspector.js";

/** How an inspector starts out. */
export interface InspectOptions {
  /** The title of the view to show first. */
  readonly view?: string;
  /** The inspector's height, as a CSS length. */
  readonly height?: string;
}

/** An inspector as an element of a page. */
export interface InspectorElement extends HTMLElement {
  /** Shows the value again after your code has changed it, or shows another in the same panes. */
  refresh(value?: unknown): void;
}

/** An inspector with a playground and editable views, on objects that live in this page. */
export function inspectorOn(
  objects: ObjectSource,
  columns: readonly Column[],
  codebase?: Codebase,
): Inspector {
  return new Inspector(new EditableObjectSource(objects, codebase), columns);
}

/** An inspector on any value, with the source code of its classes if that is at hand. */
export function inspectorElement(
  value: unknown,
  { view, height }: InspectOptions,
  codebase?: Codebase,
): InspectorElement {
  const source = new ObjectSource(value);
  const { element } = inspectorOn(source, [{ view }], codebase);
  if (height) element.style.setProperty("--bg-height", height);
  return Object.assign(element, { refresh: (next?: unknown) => source.changed(next) });
}

/** An inspector on any value, ready to be put into a web page or shown in a notebook. */
export function inspect(value: unknown, options: InspectOptions = {}): InspectorElement {
  // The reader's views join the panes when they have been read.
  void storedWork().open(database);
  return inspectorElement(value, options);
}
