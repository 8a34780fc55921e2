import type { Mark } from "../../moldable/drawing.js";
import type { Gesture } from "../../ui/pictures/picture.js";

/** One thing that the player can do, and where on the board a click does it. */
export interface Offer {
  readonly gesture: Gesture;
  readonly highlights: readonly Mark[];
}

/** The highlights of some offers, each with a key, and what a click on each key does. */
export function hotspots(offers: readonly Offer[]): {
  marks: Mark[];
  gestures: Map<string, Gesture>;
} {
  const spots = offers.flatMap(({ gesture, highlights }) =>
    highlights.map((mark, index) => ({
      mark,
      gesture,
      key: mark.key ?? `${gesture.title} ${index}`,
    })),
  );
  return {
    marks: spots.map(({ mark, key }) => ({ ...mark, key })),
    gestures: new Map(spots.map(({ key, gesture }) => [key, gesture])),
  };
}
