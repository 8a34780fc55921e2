import { Console } from "node:console";
// The timers are imported, as a test may have put fakes in place of the global ones.
import { clearInterval, setInterval } from "node:timers";
import { signal } from "@preact/signals-core";
import { attempt } from "../../../moldable/reflect.js";
import { receive } from "../../../moldable/presenting/remote.js";
import { EditableObjectSource } from "../../editable-object-source.js";
import { serveInspector, type Program } from "../inspector-server.js";
import { TappedObjects, Taps } from "./taps.js";

/** The taps of one process, and their server. */
interface TapSession {
  readonly taps: Taps;
  /** Settles with whether the page is served. */
  readonly isServed: Promise<boolean>;
  /** A label that itself taps must not go round in a circle. */
  isBusy?: boolean;
}

// Kept on the global object, as a test runner may load this module anew for each file.
const TAPPING = Symbol.for("boardglass.tapping");
const shared = globalThis as { [TAPPING]?: TapSession };

const AN_HOUR = 3_600_000;

/**
 * Sends a value to the inspector, in place of `console.log`. The first call prints the inspector's
 * address on standard error. It never throws, and does not keep the program alive.
 * @param label A name for the value, in the list of taps.
 * @returns The value.
 */
export function tap<Value>(value: Value, label?: string): Value {
  // `tap("total", 3)` is the habit of `console.log`. With `items.map(tap)` there are three arguments.
  const isSwapped =
    arguments.length === 2 && typeof value === "string" && !/string|undefined/.test(typeof label);
  attempt(() => {
    const tapping = (shared[TAPPING] ??= start());
    if (tapping.isBusy) return;
    tapping.isBusy = true;
    try {
      const trace = {};
      Error.captureStackTrace(trace, tap);
      if (isSwapped) tapping.taps.add(label, value.replace(/[:\s]+$/, ""), trace);
      else tapping.taps.add(value, typeof label === "string" ? label : undefined, trace);
    } finally {
      tapping.isBusy = false;
    }
  }, undefined);
  return value;
}

/**
 * Keeps the program alive until its page lets it go on. If nothing was tapped, it does not wait.
 * In Vitest, write `afterAll(tap.wait, 0)`.
 */
tap.wait = async (): Promise<void> => {
  const tapping = shared[TAPPING];
  if (!tapping || !(await tapping.isServed)) return;
  say('the program waits until you press "Let the program go on" there, or Ctrl-C here');
  const keeper = setInterval(() => undefined, AN_HOUR);
  await new Promise<void>((resume) => tapping.taps.waiting.push(resume));
  clearInterval(keeper);
};

function start(): TapSession {
  const taps = new Taps();
  const source = new EditableObjectSource(new TappedObjects(taps));
  const status = signal({ columns: [{}] });
  source.onChange(() => (status.value = { ...status.value }));

  let wasSeen = false;
  const call: Program["call"] = (request) => {
    wasSeen = true;
    return receive(source, request);
  };
  const isServed = serveInspector({ status, call }, { folder: ".", keepsAlive: false }).then(
    (address) => (say(address), true),
    (error: Error) => (say(`nothing can be shown: ${error.message}`), false),
  );
  process.once("beforeExit", () => {
    if (!wasSeen) say("the program has ended, and its page with it; `await tap.wait()` keeps both");
  });
  return { taps, isServed };
}

/** A console of its own swallows a broken pipe, and is not the one that a test may be watching. */
function say(message: string): void {
  attempt(() => new Console(process.stderr).error(`tap: ${message}`), undefined);
}
