import { setTimeout } from "node:timers/promises";
import { InputError } from "../../input/input-error.js";
import type { Input } from "../program.js";

const MAX_MEGABYTES = 16;

/** A pipe that is silent for this long may be waiting for the program's output. */
const SILENCE_MILLISECONDS = 100;

/** The command's standard input, read only as far as a program wants it. */
export class StandardInput {
  private text = "";
  private isEnded = false;
  private chunks: AsyncIterator<string> | undefined;
  private arrival: Promise<true> | undefined;

  /** All that has come so far. */
  get input(): Input {
    return { text: this.text, isEnded: this.isEnded, isTyped: process.stdin.isTTY === true };
  }

  /** Takes what a pipe has ready, and tells whether there was any. */
  async readWaiting(): Promise<boolean> {
    // The program runs again for each helping, so each may be as large as all before it.
    const [before, enough] = [this.text.length, 2 * this.text.length + 2 ** 20];
    while (!this.isEnded && this.text.length < enough) {
      if (!(await Promise.race([this.readMore(), setTimeout(SILENCE_MILLISECONDS, false)]))) break;
    }
    return this.isEnded || this.text.length > before;
  }

  /** Waits until more has come, or the end. */
  readMore(): Promise<true> {
    this.chunks ??= process.stdin.setEncoding("utf8")[Symbol.asyncIterator]();
    return (this.arrival ??= this.chunks.next().then(({ done = false, value }) => {
      this.arrival = undefined;
      this.isEnded = done;
      this.text += done ? "" : value;
      if (this.text.length <= MAX_MEGABYTES * 2 ** 20) return true;
      throw new InputError(`the program's input is larger than the limit of ${MAX_MEGABYTES} MB`);
    }));
  }

  /** Lets the command end, though its input has not. */
  close(): void {
    this.arrival?.catch(() => undefined);
    if (this.chunks) process.stdin.destroy();
  }
}
