import { createInterface, type Interface } from "node:readline";
import { readText } from "../../../node/files.js";
import { writeRun } from "../run-file.js";
import { LiveRun } from "./live-run.js";
import type { Recorder } from "./recorder.js";

/** The runs of a program under `debug`, one at a time. It is played in the page or at the terminal. */
export class ServedRuns {
  current = new LiveRun();
  /** The current run as a file, once it has ended. */
  file: Promise<Uint8Array>;
  private terminal: Interface | undefined;
  /** The lines that were piped into the command, and their end. Every run gets them. */
  private readonly piped: (string | undefined)[] = [];

  /** Begins the first run. `input` names a file. */
  constructor(
    private readonly recorder: Recorder,
    private readonly options: { readonly args: readonly string[]; readonly input?: string },
  ) {
    this.file = this.record(this.current);
  }

  /** Begins another run, in place of one that is under way. */
  again(): Promise<Uint8Array> {
    if (this.current.progress.phase === "building") return this.file;
    this.current.stop();
    const run = (this.current = new LiveRun());
    return (this.file = Promise.allSettled([this.file]).then(() => this.record(run)));
  }

  private async record(run: LiveRun): Promise<Uint8Array> {
    const { args, input } = this.options;
    try {
      const program = await this.recorder.build();
      const given = input ? [...linesOf(readText(input)), undefined] : this.piped;
      for (const line of given) run.type(line);
      void run.waits.then(() => this.listenToTerminal());
      console.error("Recording. Ctrl-C ends the program, and keeps its steps.");
      run.begin();
      const echo = (bytes: Uint8Array): void => {
        process.stderr.write(bytes);
        run.print(bytes);
      };
      return await writeRun(
        await program.record({ args, keyboard: run, echo, signal: run.signal }),
      );
    } finally {
      run.end();
    }
  }

  /** A pipe that brings nothing, as under an IDE, leaves the input to the page. */
  private listenToTerminal(): void {
    const { isTTY } = process.stdin;
    const take = (line?: string): void => {
      if (!isTTY) this.piped.push(line);
      this.current.type(line);
    };
    this.terminal ??= createInterface({ input: process.stdin, terminal: false })
      .on("line", take)
      .on("close", () => (isTTY || this.piped.length > 0) && take());
  }
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}
