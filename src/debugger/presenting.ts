// The values of a paused run, as the plain data that an inspector asks for.
import { InputError } from "../input/input-error.js";
import { labelOf } from "../moldable/label.js";
import { emptyPane } from "../moldable/object-source.js";
import type { Pane, PaneRequest } from "../moldable/presenting/presentation.js";
import { raw, views, type View } from "../moldable/view.js";
import { expressionIn } from "./paths.js";
import { paneOf } from "./replayed-value.js";
import type { FrameValues, Paused } from "./values.js";

/** The root of the debugger's inspector: the variables of one frame. */
class Variables {
  constructor(private readonly frame: FrameValues) {}

  toString(): string {
    return this.frame.site.owner;
  }

  [views](): View[] {
    return [raw("Locals", () => this.frame.locals()), raw("Outer", () => this.frame.outer())];
  }
}

/** The pane at a path that begins with a frame's variables. */
export function paneIn(paused: Paused, frame: number, request: PaneRequest): Pane {
  const expression = expressionIn(request.path);
  if (expression === undefined) {
    const root = new Variables(paused.frames[frame] as FrameValues);
    const pane = paneOf(root, { ...request, path: [] });
    return { ...pane, className: "Variables of", titles: pane.titles.slice(0, pane.ownViews) };
  }
  try {
    const { value } = paused.lookUp(expression, frame);
    return paneOf(value, { ...request, path: request.path.slice(1) });
  } catch (error) {
    const cause = error instanceof InputError ? error.message : labelOf(error);
    const message = `There is nothing to show at this step: ${cause}`;
    return emptyPane(expression, { kind: "error", message });
  }
}

/** The label of `this` in each of the innermost frames, where it has one. */
export function receiversIn(
  frames: readonly FrameValues[],
  count: number,
  textOf: (value: unknown) => string,
): (string | undefined)[] {
  return frames.slice(0, count).map((frame) => {
    const self = frame.locals().this;
    return self === undefined || typeof self === "function" ? undefined : textOf(self);
  });
}
