import { StringDecoder } from "node:string_decoder";
import type { Progress } from "../progress.js";
import type { Keyboard } from "./recorder.js";

const MAX_CHARACTERS = 20_000;

/** One run under `debug`, while it lasts: what it prints, and the lines that it is given. */
export class LiveRun implements Keyboard {
  /** Settles when the program first waits for a line. */
  readonly waits: Promise<void>;
  private readonly stopping = new AbortController();
  private readonly decoder = new StringDecoder();
  private phase: Progress["phase"] = "building";
  private output = "";
  private readonly typed: string[] = [];
  private hasAsked = false;
  private isInputOver = false;
  private onWait = (): void => undefined;
  private deliver: (() => void) | undefined;

  constructor() {
    this.waits = new Promise((resolve) => (this.onWait = resolve));
  }

  /** Tells the program to end. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  get progress(): Progress {
    const takesInput = this.hasAsked && !this.isInputOver;
    return { phase: this.deliver ? "waiting" : this.phase, output: this.output, takesInput };
  }

  begin(): void {
    this.phase = "running";
  }

  end(): void {
    this.phase = "over";
    this.deliver = undefined;
  }

  /** Ends the program, if it is running. Tells whether it was. */
  stop(): boolean {
    if (this.phase === "running") this.stopping.abort();
    return this.phase === "running";
  }

  print(bytes: Uint8Array): void {
    this.show(this.decoder.write(bytes));
  }

  /** Takes a line for the program, or without one ends its input. */
  type(line?: string): void {
    if (line === undefined) this.isInputOver = true;
    else if (!this.isInputOver) this.typed.push(...line.split(/\r?\n/));
    this.deliver?.();
  }

  async nextLine(): Promise<string | undefined> {
    this.hasAsked = true;
    if (this.typed.length === 0 && !this.isInputOver) {
      this.onWait();
      await new Promise<void>((resolve) => (this.deliver = resolve));
      this.deliver = undefined;
    }
    const line = this.typed.shift();
    if (line !== undefined) this.show(`${line}\n`);
    return line;
  }

  private show(text: string): void {
    const whole = this.output + text;
    const cut =
      whole.length > MAX_CHARACTERS ? whole.indexOf("\n", whole.length - MAX_CHARACTERS) : -1;
    this.output = whole.slice(cut + 1).slice(-MAX_CHARACTERS);
  }
}
