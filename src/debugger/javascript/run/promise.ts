// A real promise calls back only once the debugger's own code has returned. This one follows the
// same steps of the language's specification, on the run's event loop.
import { isObject } from "../../../moldable/reflect.js";
import { fields, views, type View } from "../../../moldable/view.js";
import type { EventLoop } from "./event-loop.js";

const RealPromise = Promise;

const WAITS_FOR_OUTSIDE =
  "It waits for something outside the program, which would not be the same in a replay.";

type Settle = (value?: unknown) => void;
type Handler = ((value: unknown) => unknown) | null | undefined;
type Executor = (resolve: Settle, reject: Settle) => void;

/** A promise, and the functions that settle it. */
export interface Deferred {
  readonly promise: Promise<unknown>;
  readonly resolve: Settle;
  readonly reject: Settle;
}

/** A new promise of a class, to be settled from outside. */
export function deferred(type: unknown): Deferred {
  let settlers = {};
  const promise = new (type as PromiseConstructor)(
    (resolve, reject) => (settlers = { resolve, reject }),
  );
  return { promise, ...settlers } as Deferred;
}

/** The class `Promise` for one run. */
export function promiseClassOn(loop: EventLoop): PromiseConstructor {
  class Promise {
    #state: "pending" | "fulfilled" | "rejected" = "pending";
    #value: unknown;
    #reactions: (() => void)[] = [];
    #scope = loop.scope;

    constructor(executor: Executor) {
      if (typeof executor !== "function") {
        throw new TypeError(`Promise resolver ${String(executor)} is not a function`);
      }
      loop.onPromise?.(this);
      this.#run(executor);
    }

    static resolve(value?: unknown): unknown {
      if (isObject(value) && #state in value && value.constructor === this) return value;
      return new this((resolve) => resolve(value));
    }

    static reject(reason?: unknown): Promise {
      return new this((_, reject) => reject(reason));
    }

    static withResolvers(): Deferred {
      return deferred(this);
    }

    static try(work: (...values: unknown[]) => unknown, ...values: unknown[]): Promise {
      return new this((resolve) => resolve(work(...values)));
    }

    static all(items: Iterable<unknown>): Promise {
      return new this((resolve, reject) => gather(this, items, (keep) => [keep, reject], resolve));
    }

    static allSettled(items: Iterable<unknown>): Promise {
      const handlers = (keep: Settle): [Settle, Settle] => [
        (value) => keep({ status: "fulfilled", value }),
        (reason) => keep({ status: "rejected", reason }),
      ];
      return new this((resolve) => gather(this, items, handlers, resolve));
    }

    static any(items: Iterable<unknown>): Promise {
      return new this((resolve, reject) => {
        const fail = (errors: unknown[]): void =>
          reject(new AggregateError(errors, "All promises were rejected"));
        gather(this, items, (keep) => [resolve, keep], fail);
      });
    }

    static race(items: Iterable<unknown>): Promise {
      return new this((resolve, reject) => {
        for (const item of items) (this.resolve(item) as Promise).then(resolve, reject);
      });
    }

    then(onFulfilled?: Handler, onRejected?: Handler): unknown {
      const { promise, resolve, reject } = deferred(this.constructor);
      if (#scope in promise) promise.#scope = this.#scope;
      const react = (): void => {
        const isFulfilled = this.#state === "fulfilled";
        const handler = isFulfilled ? onFulfilled : onRejected;
        try {
          if (typeof handler === "function") resolve(handler(this.#value));
          else (isFulfilled ? resolve : reject)(this.#value);
        } catch (error) {
          reject(error);
        }
      };
      if (!loop.probe.isLive) return promise;
      loop.unhandled.delete(this);
      if (this.#state === "pending") this.#reactions.push(react);
      else loop.queueMicrotask(react, this.#scope);
      return promise;
    }

    catch(onRejected?: Handler): unknown {
      return this.then(undefined, onRejected);
    }

    finally(onSettled?: () => unknown): unknown {
      if (typeof onSettled !== "function") return this.then();
      const after = (goOn: () => unknown): unknown =>
        (Promise.resolve(onSettled()) as Promise).then(goOn);
      return this.then(
        (value) => after(() => value),
        (reason) =>
          after(() => {
            throw reason;
          }),
      );
    }

    get [Symbol.toStringTag](): string {
      return "Promise";
    }

    [views](): View[] {
      const outcome = {
        pending: {},
        fulfilled: { Value: this.#value },
        rejected: { Reason: this.#value },
      };
      return [fields("Promise", () => ({ State: this.#state, ...outcome[this.#state] }))];
    }

    [Symbol.for("nodejs.util.inspect.custom")](
      depth: number,
      options: object,
      inspect: (value: unknown, options: object) => string,
    ): string {
      if (depth < 0) return "[Promise]";
      if (this.#state === "pending") return "Promise { <pending> }";
      const mark = this.#state === "rejected" ? "<rejected> " : "";
      const text = mark + inspect(this.#value, { ...options, depth: depth - 1 });
      return text.includes("\n")
        ? `Promise {\n${text.replace(/^/gm, "  ")}\n}`
        : `Promise { ${text} }`;
    }

    /** Gives some code a pair of functions, of which only the first call counts. */
    #run(executor: Executor): void {
      let isDecided = false;
      const once =
        (decide: Settle): Settle =>
        (value) => {
          if (isDecided) return;
          isDecided = true;
          decide(value);
        };
      const reject = once((reason) => this.#settle("rejected", reason));
      try {
        executor(
          once((value) => this.#resolve(value)),
          reject,
        );
      } catch (error) {
        reject(error);
      }
    }

    #resolve(value: unknown): void {
      if (value instanceof RealPromise) loop.probe.refuse(WAITS_FOR_OUTSIDE);
      try {
        if (value === this) throw new TypeError("Chaining cycle detected for promise #<Promise>");
        const then = isObject(value) && Reflect.get(value, "then");
        if (typeof then !== "function") return this.#settle("fulfilled", value);
        loop.queueMicrotask(
          () => this.#run((resolve, reject) => then.call(value, resolve, reject)),
          this.#scope,
        );
      } catch (error) {
        this.#settle("rejected", error);
      }
    }

    #settle(state: "fulfilled" | "rejected", value: unknown): void {
      this.#state = state;
      this.#value = value;
      if (state === "rejected") {
        loop.probe.rejected(value);
        if (this.#reactions.length === 0 && loop.probe.isLive)
          loop.unhandled.set(this, { reason: value, scope: this.#scope });
      }
      for (const react of this.#reactions.splice(0)) loop.queueMicrotask(react, this.#scope);
    }
  }

  /** Waits for some items, and passes on what their handlers have kept once all have. */
  function gather(
    type: typeof Promise,
    items: Iterable<unknown>,
    handlersFor: (keep: Settle) => [Settle, Settle],
    finish: (kept: unknown[]) => void,
  ): void {
    const kept: unknown[] = [];
    let missing = 1;
    const countDown = (): void => void (--missing === 0 && finish(kept));
    for (const item of items) {
      const index = kept.push(undefined) - 1;
      missing++;
      const keep: Settle = (value) => ((kept[index] = value), countDown());
      (type.resolve(item) as Promise).then(...handlersFor(keep));
    }
    countDown();
  }

  // A bundler renames a class that hides a global.
  Object.defineProperty(Promise, "name", { value: "Promise" });
  return Promise as unknown as PromiseConstructor;
}
