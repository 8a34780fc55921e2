import type { Found } from "../moldable/kinds/kind.js";
import { ObjectSource } from "../moldable/object-source.js";
import type { Pane, PaneRequest, Path, Step } from "../moldable/presenting/presentation.js";
import { isObject } from "../moldable/reflect.js";
import { Slots } from "../moldable/standard-views/slots.js";
import { raw, views } from "../moldable/view.js";
import { STRUCTURE_TITLES } from "./structures/structures.js";

const TO_ROOT: Step = { view: "Root", keys: ["root"] };

class ReplayedObjects extends ObjectSource {
  /** Whoever clicks a square of a ring wants that square, and not the ring again. */
  override presentNow(request: PaneRequest): Pane {
    const pane = super.presentNow(request);
    const last = request.path.at(-1);
    const isInStructure = last && "view" in last && STRUCTURE_TITLES.includes(last.view);
    const isRepeated = isInStructure && !request.view && STRUCTURE_TITLES.includes(pane.view);
    return isRepeated ? super.presentNow({ ...request, view: "Raw" }) : pane;
  }
}

/** The pane at a path from a value of a replay. */
export function paneOf(root: unknown, request: PaneRequest): Pane {
  const { source, path } = locate(root, request.path);
  return asReplayed(source.presentNow({ ...request, path }));
}

/** A pane without actions, as the past cannot be changed. */
export function asReplayed(pane: Pane): Pane {
  return {
    ...pane,
    // A replay sees each object at one moment only.
    titles: pane.titles.filter((title, index) => index < pane.ownViews || title !== "Changes"),
    actions: [],
  };
}

/** The value at a path from a value of a replay. */
export function valueAt(root: unknown, way: Path): Found {
  const { source, path } = locate(root, way);
  return source.resolve(path).found;
}

/** Each replay has new objects, so the getters along a path are run anew. */
export function locate(root: unknown, path: Path): { source: ObjectSource; path: Path } {
  const index = path.findIndex((step) => "ask" in step && step.ask === "getter");
  const question = path[index];
  const holder = question && valueAt(root, path.slice(0, index))?.value;
  if (question && "ask" in question && isObject(holder)) {
    return locate(answerOf(holder, question.text), path.slice(index + 1));
  }
  // A source takes a snapshot around its root, to notice changes. Behind a view, that costs nothing.
  const source = new ReplayedObjects({ [views]: () => [raw("Root", () => ({ root }))] });
  return { source, path: [TO_ROOT, ...path] };
}

function answerOf(holder: object, getter: string): unknown {
  try {
    return new Slots(holder).callGetter(getter);
  } catch (error) {
    return error;
  }
}
