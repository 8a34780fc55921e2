import type { Point } from "../../moldable/drawing.js";

/** What dragging in a picture does. Points are in the units of the drawing. */
export interface Dragging<Thing> {
  pickUp(at: Point): Thing | undefined;
  drag(thing: Thing, at: Point): void;
  /** There is no point if the browser took the pointer away. */
  drop(thing: Thing, at: Point | undefined): void;
}

/** A pointer that moves less than this is clicking. */
const SLACK = 5;

/** Lets a mouse, a pen or a finger drag things in the picture inside an element. */
export function enableDragging<Thing>(element: HTMLElement, dragging: Dragging<Thing>): void {
  element.addEventListener("pointerdown", (down) => {
    const svg = (down.target as Element).closest("svg");
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        svg?.getScreenCTM()?.inverse(),
      );
      return [x, y];
    };
    const thing = svg && down.button === 0 ? dragging.pickUp(pointOf(down)) : undefined;
    if (thing === undefined) return;

    const listening = new AbortController();
    let hasMoved = false;
    const follow = (event: PointerEvent): void => {
      hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK;
      if (!hasMoved) return;
      // Once captured, the pointer's click goes to the picture, and not to the mark under it.
      svg?.setPointerCapture(event.pointerId);
      dragging.drag(thing, pointOf(event));
    };
    const finish = (event: PointerEvent): void => {
      listening.abort();
      if (hasMoved) dragging.drop(thing, event.type === "pointerup" ? pointOf(event) : undefined);
    };
    addEventListener("pointermove", follow, { signal: listening.signal });
    addEventListener("pointerup", finish, { signal: listening.signal });
    addEventListener("pointercancel", finish, { signal: listening.signal });
  });
}
