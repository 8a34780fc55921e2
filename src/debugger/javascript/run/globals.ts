// The globals of a run: those of Node that can be made the same in every replay.
import { Buffer } from "buffer/index.js";
import { Proxy as PrintableProxy } from "node-inspect-extracted";
import { withoutProbes } from "../compile/edits.js";
import { BEGINNING, type Clock } from "./clock.js";
import { consoleOn } from "./console.js";
import { showIteratorItems } from "./iterators.js";
import type { Probe } from "./probe.js";
import { define } from "./realm.js";
import type { Run } from "./run.js";

/** Why real input and output is refused. */
export const OUTSIDE = "It would not be the same in a replay; pass its results in as plain values.";

/** Why a part of a library that the debugger stands in for is refused. */
export const NOT_OFFERED = "The debugger does not offer that; debug code that does without it.";

const REFUSED = `fetch XMLHttpRequest WebSocket EventSource Worker BroadcastChannel MessageChannel
  Blob File FileReader Request Response ReadableStream WritableStream TransformStream`;

/** Puts a run's globals in place. Requires a realm that will be cleaned afterwards. */
export function installGlobals(run: Run): void {
  const { probe, loop, clock, coroutines } = run;
  const random = seededRandom(probe);
  const elapsed = (): number => clock.elapsed();
  const nothing = (): void => undefined;
  installDate(clock);
  define(globalThis, {
    ...loop.timers.functions,
    ...Object.fromEntries(REFUSED.split(/\s+/).map((name) => [name, refusing(name, probe)])),
    global: globalThis,
    // The language allows that nothing is ever collected, and that is the same in every replay.
    FinalizationRegistry: class FinalizationRegistry {
      register = nothing;
      unregister = (): boolean => false;
    },
    Buffer,
    Promise: coroutines.Promise,
    // `console` prints the target of such a proxy, and so runs none of its traps.
    Proxy: PrintableProxy,
    queueMicrotask: (job: () => void) => loop.queueMicrotask(job),
    console: consoleOn((text, values) => probe.print(text, values), elapsed),
    performance: { now: elapsed, timeOrigin: BEGINNING, mark: nothing, measure: nothing },
    crypto: cryptoOn(random, probe),
  });
  define(Math, { random });
  if ("fromAsync" in Array) define(Array, { fromAsync: refusing("Array.fromAsync", probe) });
  define(AbortSignal, {
    timeout(delay: number) {
      const controller = new AbortController();
      const reason = new DOMException("The operation was aborted due to timeout", "TimeoutError");
      loop.timers.functions.setTimeout(() => controller.abort(reason), delay).unref();
      return controller.signal;
    },
  });
  showIteratorItems();
  const { toString } = Function.prototype;
  define(Function.prototype, {
    toString(this: unknown) {
      return withoutProbes(toString.call(this));
    },
  });
}

/** What stands in for a function, a class or an object that does real input or output. */
export function refusing(name: string, probe: Probe, why = OUTSIDE): object {
  const refuse = (): never => probe.refuse(`It uses ${name}. ${why}`);
  return new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    get: (target, key) =>
      isMissing(target, key) ? refusing(`${name}.${key}`, probe, why) : Reflect.get(target, key),
  });
}

/** An object that has some members of a real one, and refuses the others by name. */
export function offering(name: string, members: object, probe: Probe): object {
  return new Proxy(members, {
    get: (target, key) =>
      isMissing(target, key)
        ? refusing(`${name}.${key}`, probe, NOT_OFFERED)
        : Reflect.get(target, key),
  });
}

/** Some keys are asked of any value, to find out what it is. */
function isMissing(target: object, key: string | symbol): key is string {
  return typeof key === "string" && !(key in target) && !/^(then$|_|toJSON$|href$)/.test(key);
}

function installDate(clock: Clock): void {
  const Real = Date;
  const date = new Proxy(Real, {
    apply: () => new Real(clock.date()).toString(),
    construct: (type, values, target) =>
      Reflect.construct(type, values.length > 0 ? values : [clock.date()], target),
  });
  define(Real, { now: () => clock.date() });
  define(Real.prototype, { constructor: date });
  define(globalThis, { Date: date });
}

function cryptoOn(random: () => number, probe: Probe): object {
  const below = (limit: number): number => Math.floor(random() * limit);
  return {
    subtle: refusing("crypto.subtle", probe),
    getRandomValues(items: ArrayBufferView) {
      const bytes = new Uint8Array(items.buffer, items.byteOffset, items.byteLength);
      bytes.set(bytes.map(() => below(256)));
      return items;
    },
    randomUUID: () =>
      "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (digit) =>
        (digit === "x" ? below(16) : 8 + below(4)).toString(16),
      ),
  };
}

/** George Marsaglia's xorshift generator. What a watch draws, the program still gets. */
function seededRandom(probe: Probe): () => number {
  let state = 0x2545f491;
  let ahead: number | undefined;
  return function random() {
    let bits = probe.isLive ? state : (ahead ?? state);
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    if (probe.isLive) [state, ahead] = [bits, undefined];
    else ahead = bits;
    return (bits >>> 0) / 2 ** 32;
  };
}
