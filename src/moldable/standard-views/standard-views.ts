import { builtInViews } from "./built-in-views.js";
import { changesAround } from "./changes.js";
import { describeClassOf } from "./class-view.js";
import { referencesOf } from "./references.js";
import { fallbacks } from "../fallbacks.js";
import { attempt } from "../reflect.js";
import { ownViewsOf } from "../registry.js";
import { graph, raw, stack, table, type View } from "../view.js";

/** Every view of a value: its own, then those that every value has. */
export function viewsOf(value: unknown): { own: View[]; all: View[] } {
  const declared = attempt(() => ownViewsOf(value), []);
  const builtIn = [
    ...attempt(() => fallbacks()?.viewsOf(value) ?? [], []),
    ...attempt(() => builtInViews(value), []),
  ];
  const own = [...declared, ...builtIn.filter(isNotAmong(declared))];
  return { own, all: [...own, ...standardViews(value).filter(isNotAmong(own))] };
}

/** The views that every value has. */
export function standardViews(value: unknown): View[] {
  return [
    raw("Raw", () => value),
    stack("Class", () => describeClassOf(value)),
    graph("Object graph", () => [value], referencesOf, 1),
    stack("Changes", () => [
      table("In this object", () => changesAround(value).filter((c) => c.holder === value), {
        Field: (change) => change.field,
        Before: (change) => change.before,
        After: (change) => change.after,
      }),
      table("Around it", () => changesAround(value).filter((c) => c.holder !== value), {
        Object: (change) => change.holder,
        Field: (change) => change.field,
        After: (change) => change.after,
      }),
    ]),
  ];
}

function isNotAmong(others: readonly View[]): (view: View) => boolean {
  return ({ title }) => !others.some((other) => other.title === title);
}
