import { Worker } from "node:worker_threads";
import type { RunOptions } from "../../recording/node/recorder.js";
import type { Logged } from "../run/record.js";
import type { Job, Message } from "./worker.js";

/** The deepest recursion that a recording holds must fit, with the library's calls in between. */
const STACK_MEGABYTES = 200;

/** Runs a program to its end, and gives it input when it asks. */
export async function runInThread(given: Omit<Job, "flags">, options: RunOptions): Promise<Logged> {
  const { echo, signal } = options;
  const flags = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { ...given, flags } satisfies Job,
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  });
  const wake = (): void => {
    Atomics.store(flags, 0, 1);
    Atomics.notify(flags, 0);
  };
  const stop = (): void => (Atomics.store(flags, 1, 1), wake());
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  const input = inputOf(options);
  let hasAsked = false;
  try {
    return await new Promise<Logged>((resolve, reject) => {
      worker.on("error", reject).on("message", (message: Message) => {
        if ("logged" in message) return resolve(message.logged);
        if ("printed" in message) return echo?.(message.printed);
        hasAsked = true;
        input.next().then(({ value = "" }) => (worker.postMessage(value), wake()), reject);
      });
    });
  } finally {
    // Otherwise a terminal would keep the command waiting.
    if (hasAsked && !options.keyboard && options.input === undefined) process.stdin.destroy();
    await worker.terminate();
  }
}

/** The input, in pieces that are not empty and do not part a line. */
async function* inputOf({ keyboard, input }: RunOptions): AsyncGenerator<string, undefined> {
  if (keyboard) for (let line; (line = await keyboard.nextLine()) !== undefined;) yield `${line}\n`;
  else if (input !== undefined) yield input;
  else {
    let rest = "";
    for await (const chunk of process.stdin.setEncoding("utf8")) {
      const text = rest + (chunk as string);
      const end = text.lastIndexOf("\n") + 1;
      rest = text.slice(end);
      if (end > 0) yield text.slice(0, end);
    }
    yield rest;
  }
}
