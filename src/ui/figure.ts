import { effect } from "@preact/signals-core";
import { render, type TemplateResult } from "lit-html";
import type { Drawing } from "../moldable/drawing.js";
import { childAt, present } from "../moldable/presenting/present.js";
import { picture } from "../moldable/view.js";
import { livePicture } from "./pictures/picture-directive.js";
import type { Gesture } from "./pictures/picture.js";
import { adoptStyles } from "./styles.js";

/** A live figure. Its handlers only change variables: it is redrawn after anything the reader does. */
export function figure(template: (redraw: () => void) => TemplateResult): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "figure" });
  const redraw = (): void => void render(template(redraw), element);
  for (const type of ["input", "click", "keydown"]) element.addEventListener(type, redraw);
  adoptStyles();
  redraw();
  return element;
}

/** A live figure that is redrawn whenever a signal changes which its template reads. */
export function signalFigure(className: string, template: () => TemplateResult): HTMLElement {
  const element = Object.assign(document.createElement("div"), {
    className: `figure ${className}`,
  });
  adoptStyles();
  effect(() => void render(template(), element));
  return element;
}

/** What clicks on a figure's picture do. */
export interface FigureClicks {
  /** Receives the object that a mark stands for. */
  open?(value: unknown): void;
  readonly gestures?: ReadonlyMap<string, Gesture>;
}

/** A drawing inside a figure. */
export function drawn(
  drawing: Drawing,
  name: string,
  { open, gestures }: FigureClicks = {},
): unknown {
  const view = picture(name, () => drawing);
  const content = present(view);
  if (content.kind !== "picture") throw new Error(`${name} cannot be drawn.`, { cause: content });
  return livePicture(content.drawing, name, {
    gestures,
    open: open && ((step) => "keys" in step && open(childAt(view, step.keys)?.value)),
  });
}
