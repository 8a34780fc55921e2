// A run borrows the globals of the worker or process that it is in. It is over before anything else
// can run there, so it can be shown other globals, and all that it changes can be put back.
import { isObject } from "../../../moldable/reflect.js";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } =
  Reflect;

/** The globals in lower case that Node has too, and that are the same in every run. */
const SHARED =
  /^(globalThis|undefined|eval|is(Finite|NaN)|parse(Float|Int)|(de|en)codeURI(Component)?|(un)?escape|atob|btoa|structuredClone|[A-Z].*)$/;

const BUILT_INS = `Object Function Array String Number Boolean Symbol BigInt RegExp Date Map Set WeakMap
  WeakSet WeakRef Error TypeError RangeError SyntaxError ReferenceError EvalError URIError AggregateError
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array Math JSON Reflect Intl Iterator URL
  URLSearchParams TextEncoder TextDecoder EventTarget Event AbortController AbortSignal`;

/** The properties that an object had at some time. */
class PropertySnapshot {
  private readonly properties: ReadonlyMap<string | symbol, PropertyDescriptor>;

  constructor(readonly object: object) {
    this.properties = new Map(
      ownKeys(object).map((key) => [
        key,
        getOwnPropertyDescriptor(object, key) as PropertyDescriptor,
      ]),
    );
  }

  /** It leans on no method that a program is likely to have replaced. */
  restore(): void {
    const { object, properties } = this;
    const keys = ownKeys(object);
    for (let index = 0; index < keys.length; index++) {
      if (!properties.has(keys[index] as string)) deleteProperty(object, keys[index] as string);
    }
    properties.forEach((was, key) => {
      const is = getOwnPropertyDescriptor(object, key);
      const isSame =
        is && is.value === was.value && is.get === was.get && is.writable === was.writable;
      if (!isSame) defineProperty(object, key, was);
    });
  }
}

let builtIns: readonly PropertySnapshot[] | undefined;
let borrowed: readonly PropertySnapshot[] = [];

/** Does some work without the host's own globals, and then undoes what it did to globals and built-ins. */
export function inCleanRealm<T>(work: () => T): T {
  builtIns ??= findBuiltIns().map((object) => new PropertySnapshot(object));
  const globals = holdersOfGlobals().map((object) => new PropertySnapshot(object));
  borrowed = [...globals, ...builtIns];
  try {
    for (const { object } of globals) {
      for (const key of Object.getOwnPropertyNames(object)) {
        if (key !== "constructor" && !SHARED.test(key)) deleteProperty(object, key);
      }
    }
    keepUndoable(new Set(borrowed.map(({ object }) => object)));
    return work();
  } finally {
    restoreRealm();
  }
}

/** Puts everything back. Whoever ends a run by force, past its `finally`, must call this. */
export function restoreRealm(): void {
  for (let index = 0; index < borrowed.length; index++) borrowed[index]?.restore();
  borrowed = [];
}

/** Sets some globals, or properties of a built-in, in the manner of those that are there. */
export function define(holder: object, values: object): void {
  for (const [key, value] of Object.entries(values)) {
    defineProperty(holder, key, { value, writable: true, configurable: true, enumerable: false });
  }
}

/** In a worker, globals such as `location` are inherited. */
function holdersOfGlobals(): object[] {
  const holders: object[] = [];
  const shared: unknown[] = [Object.prototype, EventTarget.prototype, null];
  for (
    let next: object = globalThis;
    !shared.includes(next);
    next = getPrototypeOf(next) as object
  ) {
    holders.push(next);
  }
  return holders;
}

function findBuiltIns(): object[] {
  const named = BUILT_INS.split(/\s+/).map((name) => Reflect.get(globalThis, name));
  const types = [...named, getPrototypeOf(Int8Array), Intl.DateTimeFormat].filter(isObject);
  const generators = getPrototypeOf(function* () {}) as GeneratorFunction;
  const iterators = [[].values(), new Map().values(), new Set().values(), generators.prototype].map(
    getPrototypeOf,
  );
  const prototypes = [...types, generators].map((type) => Reflect.get(type, "prototype"));
  return [...new Set([...types, ...prototypes, ...iterators])].filter(isObject);
}

/** A property that is not configurable could never be taken off again. */
function keepUndoable(objects: ReadonlySet<unknown>): void {
  const undoable = (
    object: object,
    key: PropertyKey,
    property: PropertyDescriptor,
  ): PropertyDescriptor =>
    objects.has(object) && getOwnPropertyDescriptor(object, key)?.configurable !== false
      ? { ...property, configurable: true }
      : property;
  const { defineProperty: defineOne, defineProperties, freeze, seal, preventExtensions } = Object;
  const sparing =
    (lock: (object: object) => object) =>
    (object: object): object =>
      objects.has(object) ? object : lock(object);
  define(Object, {
    defineProperty: (object: object, key: PropertyKey, property: PropertyDescriptor) =>
      defineOne(object, key, undoable(object, key, property)),
    defineProperties(object: object, properties: PropertyDescriptorMap) {
      if (!objects.has(object)) return defineProperties(object, properties);
      for (const key of ownKeys(properties)) {
        defineOne(object, key, undoable(object, key, properties[key] as PropertyDescriptor));
      }
      return object;
    },
    freeze: sparing(freeze),
    seal: sparing(seal),
    preventExtensions: sparing(preventExtensions),
  });
  define(Reflect, {
    defineProperty: (object: object, key: PropertyKey, property: PropertyDescriptor) =>
      defineProperty(object, key, undoable(object, key, property)),
  });
}
