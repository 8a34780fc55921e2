// A reader's `toString` may change what it describes, as one that sorts does. This notices that.
import { attempt, isObject, prototypesOf } from "../../../moldable/reflect.js";
import { privateFieldsOf } from "../run/private-fields.js";

const MAX_OBJECTS = 5000;

/** The objects nearest to some values, with what each held when this was made. */
export class Reachable {
  private readonly held = new Map<object, readonly unknown[]>();

  constructor(roots: readonly unknown[], limit = MAX_OBJECTS) {
    const unseen = [...roots];
    for (const each of unseen) {
      if (!isObject(each) || this.held.has(each) || this.held.size >= limit) continue;
      const parts = partsOf(each);
      this.held.set(each, parts);
      for (const part of parts) unseen.push(part);
    }
  }

  get hasChanged(): boolean {
    return [...this.held].some(([object, before]) => {
      const now = partsOf(object);
      return now.length !== before.length || now.some((part, i) => !Object.is(part, before[i]));
    });
  }

  /** Takes from these objects and their classes each `toString` that the program wrote. */
  removeToStrings(): void {
    const holders = new Set([...this.held.keys()].flatMap((it) => [it, ...prototypesOf(it)]));
    for (const holder of holders) {
      const toString = Object.getOwnPropertyDescriptor(holder, "toString")?.value;
      if (holder === Function.prototype || typeof toString !== "function") continue;
      if (!String(toString).includes("[native code]")) Reflect.deleteProperty(holder, "toString");
    }
  }
}

/** What an object holds, without running any getter. */
export function partsOf(object: object): unknown[] {
  if (object instanceof Map) return [...object].flat();
  if (object instanceof Set) return [...object];
  if (object === globalThis || ArrayBuffer.isView(object)) return [];
  const valueAt = (key: string): unknown => Object.getOwnPropertyDescriptor(object, key)?.value;
  const own = (): unknown[] => Object.keys(object).map(valueAt);
  return attempt(() => [...own(), ...Object.values(privateFieldsOf(object))], []);
}
