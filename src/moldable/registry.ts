import { isPromise } from "./outcome.js";
import { peek, prototypesOf } from "./reflect.js";
import { action, actions, searches, type Action, type Search } from "./tools.js";
import { views, type View } from "./view.js";

/** A class, whatever its constructor takes. */
export type Class<Instance> = abstract new (...parameters: never[]) => Instance;

type Provider = (instance: never) => readonly View[];

// Kept on the global object, so that two copies of this package share it.
const REGISTRY = Symbol.for("boardglass.registry");
const shared = globalThis as { [REGISTRY]?: WeakMap<object, Map<string, Provider>> };
const providers = (shared[REGISTRY] ??= new WeakMap<object, Map<string, Provider>>());

/**
 * Gives views to a class that you do not own, and to its subclasses. A view replaces the class's
 * own one of the same title. Calling this again with the same `name` replaces the earlier call,
 * so a module may be reloaded.
 * @returns A function that takes the views away again.
 */
export function addViews<Instance>(
  type: Class<Instance>,
  provide: (instance: Instance) => readonly View[],
  name = "default",
): () => void {
  const named = providers.get(type.prototype) ?? new Map<string, Provider>();
  providers.set(type.prototype, named.set(name, provide));
  return () => {
    if (named.get(name) === provide) named.delete(name);
  };
}

/** The views that a value's class declares or was given. A broken list becomes a broken view. */
export function ownViewsOf(value: unknown): View[] {
  const lists = [
    (): unknown => declared(value, views),
    ...providersOf(value).map((provide) => (): unknown => provide(value as never)),
  ];
  return [...new Map(lists.flatMap(checked).map((view) => [view.title, view])).values()];
}

/** The functions that were given for a value's class and its superclasses, the weakest first. */
export function providersOf(value: unknown): Provider[] {
  return prototypesOf(value)
    .reverse()
    .flatMap((prototype) => [...(providers.get(prototype)?.values() ?? [])]);
}

/** The actions that a value's class declares. */
export function actionsOf(value: unknown): readonly Action[] {
  if (isPromise(value)) return [action("Wait for the outcome", () => value)];
  return declared(value, actions) as Action[];
}

/** The searches that a value's class declares. */
export function searchesOf(value: unknown): readonly Search[] {
  return declared(value, searches) as Search[];
}

function declared(value: unknown, name: symbol): unknown {
  const method = peek(value, name);
  return typeof method === "function" ? method.call(value) : [];
}

function checked(list: () => unknown): View[] {
  try {
    const found = list();
    if (Array.isArray(found) && found.every(isView)) return found;
    throw new TypeError("[views]() must return an array of views, such as [text(…), table(…)].");
  } catch (error) {
    const fail = (): never => {
      throw error;
    };
    return [{ kind: "text", title: "Views", text: fail }];
  }
}

/** Whether a value looks like the result of `text`, `table` or one of their kin. */
export function isView(value: unknown): value is View {
  return typeof peek(value, "kind") === "string" && typeof peek(value, "title") === "string";
}
