import type { Printed } from "../recorded.js";
import { required } from "./log-reader.js";
import type { TraceBuilder } from "./trace-builder.js";

/** Makes lines of the bytes that a program printed. */
export class Output {
  readonly lines: Printed[] = [];
  private readonly decoders = [new TextDecoder(), new TextDecoder()];

  /** Stream 0 is standard output, and 1 is standard error. */
  print(stream: number, bytes: Uint8Array, steps: TraceBuilder): void {
    const { lines } = this;
    const text = required(this.decoders[stream]).decode(bytes, { stream: true });
    const [step, cause] = [Math.max(0, steps.length - 1), steps.cause];
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      const last = lines.at(-1);
      const goesOn = last?.isOpen && last.step === step && last.cause === cause;
      const line = (goesOn ? lines.pop()?.text : "") + piece;
      lines.push(
        line.endsWith("\n")
          ? { step, cause, text: line.replace(/\r?\n$/, "") }
          : { step, cause, text: line, isOpen: true },
      );
    }
  }
}
