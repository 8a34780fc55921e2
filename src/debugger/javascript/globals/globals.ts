// The globals of a run: those of Node that can be made the same in every replay.
import { Proxy as PrintableProxy } from "node-inspect-extracted";
import { withoutProbes } from "../compile/edits.js";
import { Buffer } from "../outside/buffer.js";
import { processOf } from "../outside/process.js";
import { BEGINNING, type Clock } from "./clock.js";
import { consoleOn, type Write } from "./console.js";
import { showIteratorItems } from "./iterators.js";
import type { Probe } from "../run/probe.js";
import { define } from "../run/realm.js";
import { refusals, refusing } from "../run/refusals.js";
import type { Run } from "../run/run.js";

const REFUSED = `fetch XMLHttpRequest WebSocket EventSource Worker BroadcastChannel MessageChannel
  Blob File FileReader Request Response ReadableStream WritableStream TransformStream`;

/** Puts a run's globals in place. Requires a realm that will be cleaned afterwards. */
export function installGlobals(run: Run): void {
  const { probe, loop, clock, coroutines } = run;
  const random = seededRandom(probe);
  const elapsed = (): number => clock.elapsed();
  const nothing = (): void => undefined;
  const process = processOf(run) as Pick<NodeJS.Process, "stdout" | "stderr">;
  const unspied = { stdout: process.stdout.write, stderr: process.stderr.write };
  // Vitest has a console of its own, which a spy on `process.stdout` does not hear.
  const write: Write = (stream, text, values) =>
    run.program.vitest || process[stream].write === unspied[stream]
      ? probe.print(text, values)
      : void process[stream].write(text);
  installDate(clock);
  installDateFormat(clock);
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
    console: consoleOn(write, elapsed),
    process,
    performance: {
      ...refusals("performance", "measure getEntries getEntriesByName getEntriesByType", probe),
      ...{ now: elapsed, timeOrigin: BEGINNING, mark: nothing, clearMarks: nothing },
    },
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

/** A format that is given no date takes the present, and does not ask `Date` for it. */
function installDateFormat(clock: Clock): void {
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, "format")?.get;
  define(prototype, {
    formatToParts(date: Date | number = clock.date()) {
      return formatToParts.call(this, date);
    },
  });
  Object.defineProperty(prototype, "format", {
    get() {
      const format = formatOf?.call(this);
      return (date: Date | number = clock.date()): string => format(date);
    },
  });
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
