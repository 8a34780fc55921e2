import { abortError } from "../outside/node-errors.js";
import { refusals } from "../run/refusals.js";
import type { Run } from "../run/run.js";

interface Options {
  readonly signal?: AbortSignal;
  readonly ref?: boolean;
}

/** The members of `node:timers/promises`. */
export function timerPromisesOn({ coroutines, loop, probe }: Run): object {
  const { setTimeout, setImmediate, clearTimeout } = loop.timers.functions;
  const after = (
    set: typeof setImmediate,
    value: unknown,
    { signal, ref = true }: Options = {},
  ): Promise<unknown> =>
    new coroutines.Promise((resolve, reject) => {
      if (signal?.aborted) return reject(abortError(signal));
      const timer = set(() => resolve(value));
      if (!ref) timer.unref();
      signal?.addEventListener("abort", () => {
        clearTimeout(timer);
        reject(abortError(signal));
      });
    });
  const wait = (delay?: number, value?: unknown, options?: Options): Promise<unknown> =>
    after((fire) => setTimeout(fire, delay), value, options);
  return {
    // Node's mock timers replace these too, so they must be there.
    ...refusals("timers/promises", "setInterval", probe),
    scheduler: { wait: (delay: number, options?: Options) => wait(delay, undefined, options) },
    setTimeout: wait,
    setImmediate: (value?: unknown, options?: Options) => after(setImmediate, value, options),
  };
}
