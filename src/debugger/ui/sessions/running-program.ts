import type { Progress } from "../../recording/progress.js";

const MILLISECONDS_PER_LOOK = 200;

/** The program that `boardglass debug` is recording, as the page follows it. */
export class RunningProgram {
  progress: Progress = { phase: "building", output: "", takesInput: false };
  /** Lines must arrive in the order in which they were typed. */
  private sending: Promise<unknown> = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  /** Keeps the progress up to date until the recording has come, or has failed. */
  async follow(recording: Promise<unknown>): Promise<void> {
    const ended = Promise.allSettled([recording]);
    const pause = (): Promise<void> =>
      new Promise((resolve) => setTimeout(resolve, MILLISECONDS_PER_LOOK));
    while (!(await Promise.race([ended, pause()]))) await this.look();
  }

  /** Gives it a line, or without one ends its input. */
  answer(line?: string): void {
    this.send(line === undefined ? "../end-input" : "../input", line);
  }

  /** Ends it, and keeps its steps. */
  stop(): void {
    this.send("../stop");
  }

  // If the command has gone, the request for the recording fails too, and says so.

  private send(address: string, body = ""): void {
    const post = (): Promise<unknown> => fetch(address, { method: "POST", body });
    this.sending = this.sending.then(post).catch(() => undefined);
  }

  private async look(): Promise<void> {
    const asking = fetch("../progress").then((response) => response.json() as Promise<Progress>);
    this.progress = await asking.catch(() => this.progress);
    this.onChange();
  }
}
