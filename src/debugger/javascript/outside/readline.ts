// `node:readline`, as it behaves when its output is not a terminal.
import { offering } from "../run/refusals.js";
import type { Run } from "../run/run.js";
import { Emitter } from "./emitter.js";
import { abortError } from "./node-errors.js";
import { Arrivals, cursorFunctions, type Reader, type ReadStream } from "./streams.js";

type Reply = (answer: string) => void;

interface Output {
  write(text: string, ...others: unknown[]): unknown;
}

interface Options {
  readonly input: ReadStream;
  readonly output?: Output;
  readonly prompt?: string;
}

interface QuestionOptions {
  readonly signal?: AbortSignal;
}

const KEY_NAMES: Record<string, string> = {
  "\r": "return",
  "\n": "enter",
  "\t": "tab",
  " ": "space",
};

/** Splits a stream into lines, each of which answers a question or else is an event. */
class Interface extends Emitter {
  readonly input: ReadStream;
  readonly output: Output | undefined;
  readonly terminal = false;
  /** What has come of a line that has no end yet. */
  line = "";
  paused = false;
  closed = false;
  readonly #run: Run;
  #prompt: string;
  #question: { readonly text: string; readonly reply: Reply } | undefined;
  #lines: Arrivals | undefined;

  constructor(run: Run, { input, output, prompt = "> " }: Options) {
    super();
    [this.#run, this.input, this.output, this.#prompt] = [run, input, output, prompt];
    const onData: Reader = (chunk: unknown) => this.write(String(chunk));
    onData.need = () => {
      if (this.#question) return "asked";
      return this.listenerCount("line") + input.listenerCount("keypress") ? "listening" : "idle";
    };
    const onEnd = (): void => {
      if (this.line) this.write("\n");
      this.close();
    };
    const onError = (error: unknown): void => void this.emit("error", error);
    input.on("data", onData).on("end", onEnd).on("error", onError).resume();
    this.once("close", () => {
      input.off("data", onData as () => void);
      input.off("end", onEnd).off("error", onError);
    });
  }

  getPrompt(): string {
    return this.#question?.text ?? this.#prompt;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.resume();
    this.output?.write(this.getPrompt());
  }

  question(text: string, ...others: [Reply] | [QuestionOptions, Reply]): unknown {
    const [{ signal }, reply] = others.length === 2 ? others : [{} as QuestionOptions, others[0]];
    if (this.closed)
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    if (signal?.aborted || typeof reply !== "function") return;
    const question = (this.#question ??= { text, reply });
    signal?.addEventListener("abort", () => {
      if (this.#question !== question) return;
      this.#question = undefined;
      this.output?.write("\r\n");
    });
    return this.prompt();
  }

  /** Takes some text as if it had come from the input. */
  write(text: string | null): void {
    const lines = (this.line + (text ?? "")).split(/\r\n?|\n/);
    this.line = lines.pop() ?? "";
    for (const line of lines) {
      const question = this.#question;
      this.#question = undefined;
      if (question) question.reply(line);
      else this.emit("line", line);
    }
  }

  pause(): this {
    if (this.paused) return this;
    this.input.pause();
    this.paused = true;
    this.emit("pause");
    return this;
  }

  resume(): this {
    if (!this.closed) this.input.resume();
    if (!this.paused) return this;
    this.paused = false;
    this.emit("resume");
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): Arrivals {
    if (this.#lines) return this.#lines;
    const lines = (this.#lines = new Arrivals(this.#run, () => this.off("line", lines.add)));
    this.on("line", lines.add).on("close", lines.end).on("error", lines.fail);
    return lines;
  }
}

/** What `question` is in `node:readline/promises`, and under `promisify`. */
function promisedQuestion(this: Interface, text: string, options?: QuestionOptions): unknown {
  const signal = options?.signal;
  // While a run goes on, the global of this name is its own class.
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(abortError(signal));
    signal?.addEventListener("abort", () => reject(abortError(signal)));
    Interface.prototype.question.call(this, text, { signal }, resolve);
  });
}

Object.assign(Interface.prototype.question, {
  [Symbol.for("nodejs.util.promisify.custom")]: promisedQuestion,
});

/** The module `node:readline`. */
export function readlineOn(run: Run): object {
  const members = {
    ...cursorFunctions((code, [output, ...others]) =>
      (output as Output | undefined)?.write(code, ...others),
    ),
    Interface,
    createInterface: (input: Options | ReadStream, output?: Output) =>
      new Interface(run, "input" in input ? input : { input, output }),
    emitKeypressEvents,
    promises: readlinePromisesOn(run),
  };
  return offering("readline", members, run.probe);
}

/** The module `node:readline/promises`. */
export function readlinePromisesOn(run: Run): object {
  const createInterface = (input: Options | ReadStream, output?: Output): Interface => {
    const lines = new Interface(run, "input" in input ? input : { input, output });
    return Object.defineProperty(lines, "question", { value: promisedQuestion, writable: true });
  };
  return offering("readline/promises", { Interface, createInterface }, run.probe);
}

const withKeys = new WeakSet<ReadStream>();

/** Makes each character that comes from a stream a `keypress`, once somebody listens for that. */
function emitKeypressEvents(input: ReadStream): void {
  if (withKeys.has(input)) return;
  withKeys.add(input);
  const onData = (chunk: unknown): void => {
    for (const sequence of String(chunk)) {
      const name = /^[a-z\d]$/i.test(sequence) ? sequence.toLowerCase() : KEY_NAMES[sequence];
      const key = { sequence, name, ctrl: false, meta: false, shift: /[A-Z]/.test(sequence) };
      input.emit("keypress", sequence, key);
    }
  };
  const start = (event: string): void => {
    if (event === "keypress") input.off("newListener", start).on("data", onData);
  };
  if (input.listenerCount("keypress") > 0) start("keypress");
  else input.on("newListener", start);
}
