// As much of Node's streams as standard input, standard output and reading a file line by line need.
import { Buffer } from "./buffer.js";
import { NOT_OFFERED, refusals } from "../run/refusals.js";
import type { Run } from "../run/run.js";
import { Emitter } from "./emitter.js";
import { wrongType } from "./node-errors.js";

/** In Node too, input comes after the timers that are set without a delay. */
const DELAY = 2;

/** How many virtual milliseconds a line is held back while the program's timers still run. */
const LINE_DELAYS = {
  /** The program has asked a question. */
  asked: 0,
  /** It listens all the time, so a person would first let it finish its turn. */
  listening: 5000,
  /** A line that came now would be lost. */
  idle: 60_000,
};

type Listener = (...values: never[]) => unknown;

/** A listener for `data` may tell how much it wants the next line. */
export type Reader = Listener & { need?(): keyof typeof LINE_DELAYS };

/** A stream that takes its chunks from a function, until that gives an empty one. */
export class ReadStream extends Emitter {
  readableEnded = false;
  readonly #run: Run;
  readonly #next: () => Buffer;
  readonly #isTyped: boolean;
  #encoding: string | undefined;
  #isFlowing: boolean | undefined;
  #timer: unknown;
  #unread: Buffer | string | null = null;

  constructor(run: Run, next: () => Buffer, isTyped = false) {
    super();
    [this.#run, this.#next, this.#isTyped] = [run, next, isTyped];
  }

  override on(event: string | symbol, listener: Listener): this {
    super.on(event, listener as () => void);
    const starts = event === "readable" || (event === "data" && this.#isFlowing !== false);
    return starts ? this.resume() : this;
  }

  override addListener(event: string | symbol, listener: Listener): this {
    return this.on(event, listener);
  }

  setEncoding(encoding = "utf8"): this {
    this.#encoding = encoding;
    return this;
  }

  isPaused(): boolean {
    return this.#isFlowing === false;
  }

  resume(): this {
    this.#isFlowing = true;
    this.#deliverIn(DELAY, this.#run.loop.timers.time);
    return this;
  }

  pause(): this {
    this.#isFlowing = false;
    this.#run.loop.timers.functions.clearTimeout(this.#timer);
    return this;
  }

  destroy(): this {
    this.readableEnded = true;
    return this.pause();
  }

  read(size?: number): Buffer | string | null {
    if (size !== undefined) this.#run.probe.refuse(`It uses read with a size. ${NOT_OFFERED}`);
    const chunk = this.#unread;
    this.#unread = null;
    return chunk;
  }

  pipe(): never {
    return this.#run.probe.refuse(`It uses pipe on a stream. ${NOT_OFFERED}`);
  }

  [Symbol.asyncIterator](): AsyncIterator<unknown> {
    const chunks = new Arrivals(this.#run, () => this.destroy());
    this.on("data", chunks.add).on("end", chunks.end).on("error", chunks.fail).resume();
    return chunks;
  }

  #deliverIn(delay: number, since: number): void {
    const { setTimeout, clearTimeout } = this.#run.loop.timers.functions;
    clearTimeout(this.#timer);
    if (!this.readableEnded) this.#timer = setTimeout(() => this.#deliver(since), delay);
  }

  #deliver(since: number): void {
    const { timers } = this.#run.loop;
    if (timers.keepsAlive && timers.nextDue < since + this.#lineDelay())
      return this.#deliverIn(timers.nextDue - timers.time + DELAY, since);
    let bytes: Buffer;
    try {
      bytes = this.#next();
    } catch (error) {
      if (this.#run.probe.stopped) throw error;
      return void this.emit("error", error);
    }
    this.readableEnded = bytes.length === 0;
    this.resume();
    if (this.readableEnded) return ["readable", "end", "close"].forEach((name) => this.emit(name));
    this.#unread = this.#encoding ? bytes.toString(this.#encoding) : bytes;
    if (!this.emit("readable")) this.emit("data", this.read());
  }

  #lineDelay(): number {
    const readers = [...this.listeners("data"), ...this.listeners("readable")] as Reader[];
    const needs = readers.map((reader) => reader.need?.() ?? "listening");
    if (needs.includes("asked")) return LINE_DELAYS.asked;
    if (!needs.includes("listening")) return LINE_DELAYS.idle;
    return this.#isTyped ? LINE_DELAYS.listening : LINE_DELAYS.asked;
  }
}

/** What `for await` takes its items from, as they arrive. */
export class Arrivals implements AsyncIterator<unknown> {
  readonly #items: unknown[] = [];
  readonly #takers: ((result: IteratorResult<unknown>) => void)[] = [];
  readonly #run: Run;
  readonly #onLeft: () => void;
  #hasEnded = false;
  #failure: { readonly error: unknown } | undefined;

  constructor(run: Run, onLeft: () => void) {
    [this.#run, this.#onLeft] = [run, onLeft];
  }

  readonly add = (value: unknown): void => {
    const take = this.#takers.shift();
    if (take) take({ value, done: false });
    else this.#items.push(value);
  };

  readonly end = (): void => {
    this.#hasEnded = true;
    for (const take of this.#takers.splice(0)) take({ value: undefined, done: true });
  };

  readonly fail = (error: unknown): void => {
    this.#failure = { error };
    this.end();
  };

  next(): Promise<IteratorResult<unknown>> {
    return new this.#run.coroutines.Promise((take, reject) => {
      if (this.#items.length > 0) return take({ value: this.#items.shift(), done: false });
      this.#takers.push((result) => (this.#failure ? reject(this.#failure.error) : take(result)));
      if (this.#hasEnded) this.end();
    });
  }

  return(): Promise<IteratorResult<unknown>> {
    this.#onLeft();
    this.#items.length = 0;
    this.#failure = undefined;
    this.end();
    return this.next();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}

/** A run's `process.stdin`. */
export function standardInputOf(run: Run): ReadStream {
  const { keyboard } = run;
  const stream = new ReadStream(run, () => keyboard.read(), keyboard.isTyped);
  Object.defineProperty(stream, "isRaw", { get: () => keyboard.isRaw });
  return Object.assign(stream, {
    fd: 0,
    isTTY: keyboard.isTyped || undefined,
    setRawMode: (isRaw: unknown) => ((keyboard.isRaw = Boolean(isRaw)), stream),
    ref: () => stream,
    unref: () => stream.pause(),
    // Node's own handle, which readline-sync goes to.
    _handle: { setRawMode: (isRaw: boolean) => ((keyboard.isRaw = isRaw), 0) },
  });
}

/** The codes that steer a terminal's cursor, by the names of Node's functions that write them. */
const CURSOR_CODES: Record<string, (first?: number, second?: number) => string> = {
  clearLine: (side = 0) => `\x1b[${side < 0 ? 1 : side > 0 ? 0 : 2}K`,
  clearScreenDown: () => "\x1b[0J",
  cursorTo: (x = 0, y) => (y === undefined ? `\x1b[${x + 1}G` : `\x1b[${y + 1};${x + 1}H`),
  moveCursor: (x = 0, y = 0) =>
    (x ? `\x1b[${Math.abs(x)}${x < 0 ? "D" : "C"}` : "") +
    (y ? `\x1b[${Math.abs(y)}${y < 0 ? "A" : "B"}` : ""),
};

/** Those functions. Each passes on its code, with all the arguments that it was given. */
export function cursorFunctions(write: (code: string, values: unknown[]) => unknown): object {
  const functions = Object.entries(CURSOR_CODES).map(([name, codeFor]) => [
    name,
    (...values: unknown[]) =>
      write(codeFor(...values.filter((value) => typeof value === "number")), values),
  ]);
  return Object.fromEntries(functions);
}

/** A run's `process.stdout` or `process.stderr`. */
export function standardOutputOf({ probe, loop }: Run, fd: number): object {
  const write = (text: unknown, ...others: unknown[]): true => {
    if (typeof text !== "string" && !(text instanceof Uint8Array))
      throw wrongType(
        "chunk",
        "of type string or an instance of Buffer, TypedArray, or DataView",
        text,
      );
    probe.print(String(text instanceof Uint8Array ? Buffer.from(text) : text));
    const done = others.at(-1);
    if (typeof done === "function") loop.nextTick(() => done());
    return true;
  };
  const steering = cursorFunctions((code, values) => write(code, ...values));
  const refused = refusals("process.stdout", "cork end uncork", probe);
  const members = { fd, isTTY: undefined, writable: true, write };
  return Object.assign(new Emitter(), members, refused, steering);
}
