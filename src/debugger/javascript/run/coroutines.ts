// Drives the generators that async functions have been compiled to.
import { attempt } from "../../../moldable/reflect.js";
import { wasAsync } from "../compile/edits.js";
import type { EventLoop } from "./event-loop.js";
import { deferred, promiseClassOn, type Deferred } from "./promise.js";

/** A generator that yields where an async function would await. */
export type Coroutine<Result = unknown> = Generator<unknown, Result, unknown>;

type Body = (...values: unknown[]) => Coroutine;
type Method = "next" | "throw" | "return";
type Source = Partial<Record<Method, (value?: unknown) => unknown>>;

/** What an `await` yields, unlike a `yield` of the program's own. */
class Wait {
  constructor(readonly value: unknown) {}
}

/** A `yield*` forgets a `return` during which it had to wait, so it asks for that once more. */
const RETURN_AGAIN = Symbol("return again");

/** During a run, this method hides what was added to a function. */
const { toString } = Function.prototype;

const PROTOTYPES = {
  function: Object.getPrototypeOf(async function () {}),
  generator: Object.getPrototypeOf(async function* () {}),
};

/** What compiled code calls for `async`, `await` and `for await`. */
export class Coroutines {
  readonly Promise: PromiseConstructor;
  /** The step count at which the call behind a promise ended. */
  private readonly ends = new WeakMap<object, number>();

  constructor(private readonly eventLoop: EventLoop) {
    this.Promise = promiseClassOn(eventLoop);
  }

  /** Stands in for `await`, after a `yield*`. */
  *await<T>(value: T): Coroutine<Awaited<T>> {
    return (yield new Wait(value)) as Awaited<T>;
  }

  /** Calls an async function. In a constructor, `this` may not be there yet. */
  call(body: Body, self: () => unknown, values: ArrayLike<unknown>): Promise<unknown> {
    const { promise, resolve, reject } = deferred(this.Promise);
    const ending = (settle: Deferred["resolve"]) => (value: unknown) => {
      this.ends.set(promise, this.eventLoop.probe.count);
      settle(value);
    };
    try {
      const coroutine: Coroutine = Reflect.apply(body, attempt(self, undefined), values);
      this.drive(
        coroutine,
        "next",
        undefined,
        ({ value }) => ending(resolve)(value),
        ending(reject),
      );
    } catch (error) {
      reject(error);
    }
    return promise;
  }

  /** Gives the async functions among an object's properties their prototypes, and passes it on. */
  markAsync(holder: object): object {
    for (const key of Reflect.ownKeys(holder)) {
      const value: unknown = Reflect.getOwnPropertyDescriptor(holder, key)?.value;
      const kind = typeof value === "function" && wasAsync(toString.call(value));
      if (kind) Reflect.setPrototypeOf(value, PROTOTYPES[kind]);
    }
    return holder;
  }

  /** Runs a coroutine of the debugger's own. */
  start(body: () => Coroutine): Promise<unknown> {
    return this.call(body, () => undefined, []);
  }

  /** Calls an async generator function. Its requests are served one after the other. */
  generate(body: Body, self: () => unknown, values: ArrayLike<unknown>): object {
    const coroutine: Coroutine = Reflect.apply(body, self(), values);
    const requests: (Deferred & { method: Method; value: unknown })[] = [];
    const answer = (how: "resolve" | "reject", value: unknown): void => {
      requests.shift()?.[how](value);
      const [next] = requests;
      if (next) serve(next.method, next.value);
    };
    const fail = (error: unknown): void => answer("reject", error);
    const onResult = ({ value, done = false }: IteratorResult<unknown>): void => {
      if (value === RETURN_AGAIN) return serve("return", requests[0]?.value);
      const deliver = (value: unknown): void => answer("resolve", { value, done });
      if (done && value === undefined) return deliver(value);
      this.when(value, deliver, done ? fail : (error) => serve("throw", error));
    };
    const serve = (method: Method, value: unknown): void =>
      this.drive(coroutine, method, value, onResult, fail);
    const request = (method: Method) => (value?: unknown) => {
      const made = { ...deferred(this.Promise), method, value };
      if (requests.push(made) === 1) serve(method, value);
      return made.promise;
    };
    const generator = Object.create({
      next: request("next"),
      throw: request("throw"),
      return: request("return"),
      [Symbol.asyncIterator]: () => generator,
      [Symbol.toStringTag]: "AsyncGenerator",
    });
    return generator;
  }

  /** Stands in for the operand of `yield*` in an async generator. */
  *delegate(items: unknown): Coroutine {
    const source = this.iterate(items);
    let [method, sent]: [Method, unknown] = ["next", undefined];
    for (;;) {
      if (!source[method]) throw sent;
      const { done, value } = (yield* this.await(
        source[method]?.(sent),
      )) as IteratorResult<unknown>;
      if (done) return value;
      let isReturning = true;
      try {
        [method, sent] = ["next", yield value];
        isReturning = false;
      } catch (error) {
        [method, sent, isReturning] = ["throw", error, false];
      } finally {
        if (isReturning) {
          yield* this.await(source.return?.());
          yield RETURN_AGAIN;
        }
      }
    }
  }

  /** The state of one `for await`. */
  loop(): AsyncLoop {
    return new AsyncLoop(this);
  }

  /** A prototype that passes on to `super`, for a body that has moved out of its method. */
  super(
    get: (key: PropertyKey) => unknown,
    set: (key: PropertyKey, value: unknown) => void,
  ): object {
    return new Proxy(
      {},
      { get: (_, key) => get(key), set: (_, key, value) => (set(key, value), true) },
    );
  }

  /** The async iterator of some items, or one that waits for each item of a plain iterator. */
  iterate(items: unknown): Source {
    const iterable = items as Partial<AsyncIterable<unknown> & Iterable<unknown>> | undefined;
    const own = iterable?.[Symbol.asyncIterator]?.();
    if (own) return own as Source;
    const plain = iterable?.[Symbol.iterator]?.();
    if (!plain) throw new TypeError(`${typeof items} is not async iterable`);
    const waiting = (method: Method) => (sent?: unknown) => {
      const { value, done } = plain[method]?.(sent) ?? { value: sent, done: true };
      return this.Promise.resolve(value).then((value) => ({ value, done }));
    };
    return {
      next: waiting("next"),
      return: waiting("return"),
      throw: plain.throw && waiting("throw"),
    };
  }

  /** Goes on with a coroutine, through its awaits, until it yields, returns or throws. */
  private drive(
    coroutine: Coroutine,
    method: Method,
    sent: unknown,
    onResult: (result: IteratorResult<unknown>) => void,
    onError: (error: unknown) => void,
  ): void {
    let result: IteratorResult<unknown>;
    try {
      result = coroutine[method](sent);
    } catch (error) {
      return onError(error);
    }
    if (!(result.value instanceof Wait)) return onResult(result);
    const awaited = result.value.value;
    const goOn = (method: Method) => (value: unknown) => {
      this.eventLoop.probe.awaitedEnd = this.ends.get(awaited as object);
      this.drive(coroutine, method, value, onResult, onError);
    };
    this.when(awaited, goOn("next"), goOn("throw"));
  }

  private when(
    value: unknown,
    onValue: (value: unknown) => void,
    onError: (error: unknown) => void,
  ): void {
    void this.Promise.prototype.then.call(this.Promise.resolve(value), onValue, onError);
  }
}

/** One `for await`, which is compiled to a plain loop over one item, again and again. */
class AsyncLoop {
  /** Whether the last round ran to its end. */
  goesOn = false;
  hasThrown = false;
  private source: Source | undefined;
  private isInRound = false;

  constructor(private readonly coroutines: Coroutines) {}

  /** Waits for the next item. Only the first call is given the items. */
  *next(items: unknown): Coroutine<Iterable<unknown>> {
    this.source ??= this.coroutines.iterate(items);
    this.goesOn = false;
    const { done, value } = (yield* this.coroutines.await(
      this.source.next?.(),
    )) as IteratorResult<unknown>;
    return done ? [] : this.round(value);
  }

  /** Tells the iterator if the loop was left early. The loop's own error outranks the iterator's. */
  *close(): Coroutine<void> {
    try {
      if (this.isInRound && this.source?.return) yield* this.coroutines.await(this.source.return());
    } catch (error) {
      if (!this.hasThrown) throw error;
    }
  }

  private *round(item: unknown): Iterable<unknown> {
    this.isInRound = true;
    yield item;
    this.isInRound = false;
    this.goesOn = true;
  }
}
