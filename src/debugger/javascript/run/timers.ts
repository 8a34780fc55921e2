/** An immediate comes before any timeout that is set with it, but many in a row let time pass. */
const IMMEDIATE_DELAY = 0.25;

const LONGEST_DELAY = 2 ** 31 - 1;

type Callback = (...values: unknown[]) => unknown;

/** What `setTimeout` returns. As in Node, it can stand for its number. */
class Timeout {
  #keepsAlive = true;
  readonly #id: number;
  readonly #restart: () => void;
  readonly #clear: () => void;

  constructor(id: number, restart: () => void, clear: () => void) {
    this.#id = id;
    this.#clear = clear;
    this.#restart = restart;
  }

  hasRef(): boolean {
    return this.#keepsAlive;
  }

  ref(): this {
    this.#keepsAlive = true;
    return this;
  }

  unref(): this {
    this.#keepsAlive = false;
    return this;
  }

  refresh(): this {
    this.#restart();
    return this;
  }

  close(): this {
    this.#clear();
    return this;
  }

  [Symbol.toPrimitive](): number {
    return this.#id;
  }
}

interface Timer {
  readonly handle: Timeout;
  readonly due: number;
  readonly fire: () => void;
}

/** Timers on a virtual clock, which jumps to the next one instead of waiting for it. */
export class Timers {
  /** In milliseconds. */
  time = 0;
  /** In the order in which they fire. */
  private waiting: Timer[] = [];
  private made = 0;
  /** The numbers of the timers that have been cleared, which `refresh` does not start again. */
  private readonly cleared = new Set<number>();

  /** The globals that set and clear these timers. */
  readonly functions = {
    setTimeout: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
      this.set(callback, values, this.delayOf(delay)),
    setInterval: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
      this.set(callback, values, this.delayOf(delay), true),
    setImmediate: (callback: Callback, ...values: unknown[]) =>
      this.set(callback, values, IMMEDIATE_DELAY),
    clearTimeout: (handle: unknown) => this.clear(handle),
    clearInterval: (handle: unknown) => this.clear(handle),
    clearImmediate: (handle: unknown) => this.clear(handle),
  };

  /**
   * @param mayChange Whether a timer that is set or cleared now counts.
   * @param asJob Makes a job of the event loop out of a timer's callback, when the timer is set.
   */
  constructor(
    private readonly mayChange: () => boolean,
    private readonly asJob: (callback: () => void) => () => void,
  ) {}

  /** When the next timer will fire. */
  get nextDue(): number {
    return this.waiting[0]?.due ?? this.time;
  }

  /** Whether a timer keeps the program from ending. */
  get keepsAlive(): boolean {
    return this.waiting.some(({ handle }) => handle.hasRef());
  }

  /** Fires the next timer, and tells whether there was one. */
  fireNext(): boolean {
    const next = this.waiting.shift();
    if (!next) return false;
    this.time = next.due;
    next.fire();
    return true;
  }

  private delayOf(given: unknown): number {
    const delay = Math.trunc(Number(given));
    return delay >= 1 && delay <= LONGEST_DELAY ? delay : 1;
  }

  private set(callback: Callback, values: unknown[], delay: number, repeats = false): Timeout {
    if (typeof callback !== "function") {
      throw new TypeError('The "callback" argument must be of type function.');
    }
    const fire = this.asJob(() => {
      if (repeats) start();
      callback.apply(handle, values);
      // Node sets an interval again after its callback, and so behind the timers which that has set.
      if (repeats) handle.refresh();
    });
    const start = (): void => {
      const due = this.time + delay;
      const index = this.waiting.findLastIndex((timer) => timer.due <= due) + 1;
      if (this.mayChange() && !this.cleared.has(Number(handle)))
        this.waiting.splice(index, 0, { handle, due, fire });
    };
    const handle: Timeout = new Timeout(
      this.mayChange() ? ++this.made : 0,
      () => (this.remove(handle), start()),
      () => this.clear(handle),
    );
    start();
    return handle;
  }

  private clear(handle: unknown): void {
    if (this.mayChange() && Number(handle) <= this.made) this.cleared.add(Number(handle));
    this.remove(handle);
  }

  private remove(handle: unknown): void {
    if (this.mayChange())
      this.waiting = this.waiting.filter((timer) => Number(timer.handle) !== Number(handle));
  }
}
