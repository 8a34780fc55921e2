import { classView } from "./class-view.js";
import { attempt } from "./reflect.js";
import { ownViewsOf } from "./registry.js";
import { code, text, type View } from "./view.js";

/** Every view of a value: its own, then those that every value has. */
export function viewsOf(value: unknown): { own: View[]; all: View[] } {
  const declared = attempt(() => ownViewsOf(value), []);
  const own = declared.length > 0 ? declared : builtInViews(value);
  const standard: View[] = [{ kind: "raw", title: "Raw", target: () => value }, classView(value)];
  const isFree = ({ title }: View): boolean => !own.some((view) => view.title === title);
  return { own, all: [...own, ...standard.filter(isFree)] };
}

function builtInViews(value: unknown): View[] {
  if (typeof value === "string") return [text("Text", () => value)];
  if (typeof value === "function") {
    return [code("Source", () => Function.prototype.toString.call(value))];
  }
  return [];
}
