import type { Printed } from "../recorded.js";
import { required } from "./log-reader.js";

/** Makes lines of the bytes that a program printed. */
export class Output {
  readonly lines: Printed[] = [];
  private readonly decoders = [new TextDecoder(), new TextDecoder()];

  /** Stream 0 is standard output, and 1 is standard error. */
  print(stream: number, bytes: Uint8Array, cause: number): void {
    const { lines } = this;
    const text = required(this.decoders[stream]).decode(bytes, { stream: true });
    // Output is in the order of the steps, so a line that a caller prints counts from its last callee on.
    const step = Math.max(cause, lines.at(-1)?.step ?? 0);
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      const last = lines.at(-1);
      const line = (last?.isOpen && last.step === step ? lines.pop()?.text : "") + piece;
      lines.push(
        line.endsWith("\n")
          ? { step, text: line.replace(/\r?\n$/, "") }
          : { step, text: line, isOpen: true },
      );
    }
  }
}
