// Looking at any value without running its getters. A proxy's traps may still throw.

/** A proxy can invent prototypes without end. */
const LONGEST_CHAIN = 100;

/** Whether a value has an identity and properties of its own. */
export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** The prototypes of a value, nearest first. */
export function prototypesOf(value: unknown): object[] {
  const chain: object[] = [];
  if (value === null || value === undefined) return chain;
  let next: object | null = Object.getPrototypeOf(value);
  for (; next && chain.length < LONGEST_CHAIN; next = Object.getPrototypeOf(next)) chain.push(next);
  return chain;
}

/** The value of an own or inherited property, or `undefined` where a getter would have to run. */
export function peek(value: unknown, key: PropertyKey): unknown {
  if (!isObject(value)) return undefined;
  for (const holder of [value, ...prototypesOf(value)]) {
    const property = Object.getOwnPropertyDescriptor(holder, key);
    if (property) return property.value;
  }
  return undefined;
}

/** The name of the class whose prototype this is. */
export function nameOfPrototype(prototype: object): string {
  const name = peek(peek(prototype, "constructor"), "name");
  // Generators and iterators have no constructor of their own, but they have a tag.
  const isOfClass = peek(peek(prototype, "constructor"), "prototype") === prototype && name !== "";
  const names = isOfClass ? [name] : [peek(prototype, Symbol.toStringTag), name];
  return (
    names.find((each): each is string => typeof each === "string" && each !== "") ?? "(anonymous)"
  );
}

/** The name of a value's class. */
export function classNameOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  return attempt(() => {
    const [prototype] = prototypesOf(value);
    return prototype ? nameOfPrototype(prototype) : "Object";
  }, "Proxy");
}

/** Whether a value is an array, typed or not. */
export function isIndexed(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/** The result of some code, or a fallback if it throws. */
export function attempt<T>(compute: () => T, fallback: T): T {
  try {
    return compute();
  } catch {
    return fallback;
  }
}
