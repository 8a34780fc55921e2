import { isPromise } from "./outcome.js";
import { attempt, isObject, peek, prototypesOf } from "./reflect.js";
import { action, actions, searches, type Action, type Search } from "./tools.js";
import { views, type View } from "./view.js";

/** A class, whatever its constructor takes. */
export type Class<Instance> = abstract new (...parameters: never[]) => Instance;

/** Tells the values that some views are for. It is asked about any value; throwing means no. */
export type Predicate<Value> = ((value: unknown) => value is Value) | ((value: Value) => unknown);

/** What else `addViews` can be told. */
export interface AddViewsOptions<Value> {
  /** Tells this call from others for the same class or predicate. */
  readonly name?: string;
  /** The short text that stands for a value in headings and cells. */
  label?(value: Value): string;
}

/** One call of `addViews`, as a function from a value to its views. */
export interface Provider {
  (value: never): readonly View[];
  readonly label?: (value: never) => string;
  /** The user's own function, and the stack of the call. They lead to the source code. */
  readonly origin?: { readonly provide: object; readonly stack: string | undefined };
}

type Named = Map<string, Provider>;

// Kept on the global object, so that two copies of this package share them.
const BY_PROTOTYPE = Symbol.for("boardglass.registry");
const BY_PREDICATE = Symbol.for("boardglass.predicates");
const shared = globalThis as {
  [BY_PROTOTYPE]?: WeakMap<object, Named>;
  [BY_PREDICATE]?: Map<object, Named>;
};
const byPrototype = (shared[BY_PROTOTYPE] ??= new WeakMap<object, Named>());
const byPredicate = (shared[BY_PREDICATE] ??= new Map<object, Named>());

/**
 * Gives views to a class that you do not own and to its subclasses, or to the values that pass a
 * predicate. A view replaces the class's own one of the same title. Calling this again with the same
 * name replaces the earlier call, so a module may be reloaded.
 * @param options A name, or a name and a label.
 * @returns A function that takes the views away again.
 */
export function addViews<Value>(
  subject: Class<Value> | Predicate<Value>,
  provide: (value: Value) => readonly View[],
  options: string | AddViewsOptions<Value> = {},
): () => void {
  const { name = "default", label } = typeof options === "string" ? { name: options } : options;
  const origin = { provide, stack: new Error().stack };
  const provider = Object.assign((value: Value) => provide(value), { label, origin });
  const [registry, key] = isPredicate(subject)
    ? [byPredicate, subject]
    : [byPrototype, subject.prototype];
  const named: Named = registry.get(key) ?? new Map();
  registry.set(key, named.set(name, provider));
  return () => {
    if (named.get(name) !== provider) return;
    named.delete(name);
    if (named.size === 0) registry.delete(key);
  };
}

/** An old-style constructor is a plain function too. Its capital or its use of `this` tells it. */
function isPredicate(subject: unknown): boolean {
  const prototype = peek(subject, "prototype");
  if (typeof subject !== "function") {
    if (isObject(prototype)) return false;
    throw new TypeError(
      "addViews takes a class or a predicate first, such as (value) => value.id.",
    );
  }
  if (!isObject(prototype)) return true;
  const hasMembers = Reflect.ownKeys(prototype).length > 1 || prototypesOf(prototype).length > 1;
  const text = Function.prototype.toString.call(subject);
  return !hasMembers && !/^\p{Lu}/u.test(subject.name) && !/^class\b|\bthis\b/.test(text);
}

/** The views that a value's class declares or was given. A broken list becomes a broken view. */
export function ownViewsOf(value: unknown, providers = providersOf(value)): View[] {
  return [...new Map(givenViewsOf(value, providers).map((view) => [view.title, view])).values()];
}

/** The same, with those that a later view of the same title hides. */
export function givenViewsOf(value: unknown, providers = providersOf(value)): View[] {
  const lists = [
    (): unknown => declared(value, views),
    ...providers.map((provide) => (): unknown => provide(value as never)),
  ];
  return lists.flatMap(checked);
}

/** The calls of `addViews` that concern a value, the weakest first: predicates, then its classes. */
export function providersOf(value: unknown): Provider[] {
  const ofClasses = prototypesOf(value)
    .reverse()
    .flatMap((prototype) => [...(byPrototype.get(prototype)?.values() ?? [])]);
  return [...predicateProvidersOf(value), ...ofClasses];
}

function predicateProvidersOf(value: unknown): Provider[] {
  return [...byPredicate]
    .filter(([test]) => attempt(() => (test as (value: unknown) => unknown)(value), false))
    .flatMap(([, named]) => [...named.values()]);
}

/** Whether a predicate gives a value the view of some title. */
export function isGivenByPredicate(value: unknown, title: string): boolean {
  return predicateProvidersOf(value).some((provide) =>
    checked(() => provide(value as never)).some((view) => view.title === title),
  );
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
