// The parts of Node beneath `assert` and the test runner, which are written in C++ or reach outside.
import * as inspection from "node-inspect-extracted";
import type { Run } from "../run/run.js";
import { asyncHooksOn } from "./async-hooks.js";
import type { NodeLibrary } from "./node-library.js";
import { typeChecksOn } from "./type-checks.js";

const nothing = (): void => undefined;

/** The flags that Node's sources take to be lists. All others are off. */
const LISTS = /^--test-(reporter|reporter-destination|name-pattern|skip-pattern)$|tag-filter$/;

const PROPERTY_FILTERS = { ALL_PROPERTIES: 0, ONLY_ENUMERABLE: 2, SKIP_SYMBOLS: 16 };

/** Node 20 and 22 have a symbol of their own for this. */
const DISPOSALS = [Reflect.get(Symbol, "dispose"), Symbol.for("nodejs.dispose")].filter(Boolean);

/** How to make each module that Node's sources import, by its name. */
export function internalsFor(run: Run, library: NodeLibrary): Record<string, () => unknown> {
  const { loader, loop } = run;
  const noColours = {
    blue: "",
    green: "",
    red: "",
    gray: "",
    white: "",
    yellow: "",
    reset: "",
    clear: "",
  };
  return {
    async_hooks: () => asyncHooksOn(loop),
    diagnostics_channel: () => ({ tracingChannel: unheardChannel }),
    events: () => loader.require("node:events"),
    os: () => ({ availableParallelism: () => 2 }),
    path: () => loader.require("node:path"),
    stream: () => ({ compose: () => ({ pipe: nothing }) }),
    timers: () => withDisposal(loader.require("node:timers") as typeof globalThis),
    "timers/promises": () => loader.require("node:timers/promises"),
    buffer: () => ({
      Buffer: { isBuffer: (value: object) => Reflect.get(Object(value), "_isBuffer") === true },
    }),
    "internal/abort_controller": () => ({ AbortController, AbortSignal }),
    "internal/bootstrap/realm": () => ({ BuiltinModule: { exists: () => true } }),
    "internal/errors/error_source": () => ({ getErrorSourceExpression: nothing }),
    "internal/event_target": () => ({ kResistStopPropagation: Symbol() }),
    "internal/events/abort_listener": () => ({ addAbortListener }),
    "internal/options": () => ({
      getOptionValue: (flag: string) => (LISTS.test(flag) ? [] : undefined),
    }),
    "internal/process/task_queues": () => ({
      queueMicrotask: (job: () => void) => loop.queueMicrotask(job),
    }),
    "internal/streams/readable": () => reportsTo(library),
    "internal/test_runner/reporter/tap": () => () => undefined,
    "internal/timers": () => ({ TIMEOUT_MAX: 2 ** 31 - 1 }),
    "internal/url": () => ({
      ...(loader.require("node:url") as object),
      isURL: (it: unknown) => it instanceof URL,
    }),
    "internal/util/colors": () => ({
      ...noColours,
      hasColors: false,
      refresh: nothing,
      shouldColorize: () => false,
    }),
    "internal/util/debuglog": () => ({ debuglog: () => nothing }),
    "internal/util/inspect": () => ({ ...inspection }),
    "internal/util/types": () => typeChecksOn(run),
    "internal/v8/startup_snapshot": () => ({ namespace: { isBuildingSnapshot: () => false } }),
  };
}

/** What Node's sources get from `internalBinding`, by its name. */
export function bindingsFor(run: Run, library: NodeLibrary): Record<string, object> {
  return {
    buffer: { compare: compareBytes },
    errors: { exitCodes: { kGenericUserError: 1 } },
    types: typeChecksOn(run),
    util: {
      constants: PROPERTY_FILTERS,
      defineLazyProperties: nothing,
      getCallerLocation: () => [library.testListener?.declare(), 1, run.program.entry],
      getOwnNonIndexProperties,
    },
  };
}

/** The class of the stream on which the test runner reports. */
function reportsTo(library: NodeLibrary): unknown {
  return class {
    on = nothing;
    push = (): boolean => true;
    emit(type: string, event: unknown): void {
      library.testListener?.report(type, event);
    }
  };
}

function unheardChannel(): object {
  const channel = { hasSubscribers: false, publish: nothing };
  return { hasSubscribers: false, start: channel, end: channel, error: channel };
}

function disposable<T extends object>(object: T, dispose: () => void): T {
  for (const value of DISPOSALS)
    Object.defineProperty(object, value, { value: dispose, configurable: true });
  return object;
}

function withDisposal(timers: typeof globalThis): object {
  const { setTimeout, clearTimeout } = timers;
  const setDisposable = (...values: Parameters<typeof setTimeout>): object => {
    const timer = setTimeout(...values);
    return disposable(timer, () => clearTimeout(timer));
  };
  return Object.assign(timers, { setTimeout: setDisposable });
}

function addAbortListener(signal: AbortSignal, listener: () => void): object {
  if (signal.aborted) queueMicrotask(listener);
  else signal.addEventListener("abort", listener, { once: true });
  return disposable({}, () => signal.removeEventListener("abort", listener));
}

function compareBytes(first: ArrayBufferView, second: ArrayBufferView): number {
  const bytesOf = (view: ArrayBufferView): Uint8Array =>
    new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  const [one, other] = [bytesOf(first), bytesOf(second)];
  const index = one.findIndex((byte, at) => byte !== other[at]);
  return Math.sign(
    index < 0 ? one.length - other.length : (one[index] ?? 0) - (other[index] ?? -1),
  );
}

function getOwnNonIndexProperties(object: object, filter: number): (string | symbol)[] {
  const { ONLY_ENUMERABLE, SKIP_SYMBOLS } = PROPERTY_FILTERS;
  const isIndex = (key: string): boolean => String(Number(key) >>> 0) === key;
  return Reflect.ownKeys(object)
    .filter((key) => (typeof key === "symbol" ? !(filter & SKIP_SYMBOLS) : !isIndex(key)))
    .filter(
      (key) =>
        !(filter & ONLY_ENUMERABLE) || Object.prototype.propertyIsEnumerable.call(object, key),
    );
}
