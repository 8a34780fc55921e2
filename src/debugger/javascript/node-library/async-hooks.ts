import type { EventLoop } from "../run/event-loop.js";

const ASYNC_ID = Symbol("async_id_symbol");

type Init = (id: number, type: string, trigger: number, resource: object) => void;

/**
 * As much of `async_hooks` as tells Node's test runner to which test a callback belongs. A promise
 * or a timer has no scope of its own here, but that of the resource in whose scope it was made.
 */
export function asyncHooksOn(loop: EventLoop): object {
  const hooks = new Set<Init>();
  let made = 0;

  class AsyncResource {
    readonly #id = ++made;

    constructor(type: string) {
      for (const init of hooks) init(this.#id, type, loop.scope, this);
    }

    asyncId(): number {
      return this.#id;
    }

    runInAsyncScope(work: () => unknown, self: unknown, ...values: unknown[]): unknown {
      const outer = loop.scope;
      loop.scope = this.#id;
      try {
        return Reflect.apply(work, self, values);
      } finally {
        loop.scope = outer;
      }
    }

    bind(work: () => unknown): unknown {
      return (...values: unknown[]) => this.runInAsyncScope(work, undefined, ...values);
    }
  }

  return {
    AsyncResource,
    executionAsyncId: () => loop.scope,
    createHook: ({ init }: { init: Init }) => ({
      enable() {
        hooks.add(init);
        // Node then numbers its promises, so that in a test no two of them are deeply equal.
        loop.onPromise = (promise) => Reflect.set(promise, ASYNC_ID, ++made);
      },
      disable: () => hooks.delete(init),
    }),
  };
}
