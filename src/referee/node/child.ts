import type { ChildProcess } from "node:child_process";
import spawn from "cross-spawn";
import { endWithThisProcess, killWithDescendants } from "../../node/lifetime.js";
import { Watchdog } from "../../rpc/watchdog.js";

/** No more than this is kept of either stream, however much a program prints. */
const MAX_CHARACTERS = 100_000;
const IS_WINDOWS = process.platform === "win32";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A running command, and what it has printed. It does not outlive this process. */
export class Child {
  /** What it has printed to standard output, and nobody has taken yet. */
  output = "";
  /** What it has printed to standard error since the last line was sent. */
  errors = "";
  /** Why it could not be started, if so. */
  startError: NodeJS.ErrnoException | undefined;
  /** Whether it has ended, and all its output has come. */
  isClosed = false;

  private readonly process: ChildProcess;
  private onNews = (): void => undefined;

  constructor([command = "", ...words]: readonly string[]) {
    // Unlike Node's own, this `spawn` also starts a .bat or .cmd, such as gradlew.
    // A group of its own lets us end whatever the command starts in turn.
    this.process = spawn(command, words, { detached: !IS_WINDOWS, windowsHide: true });
    endWithThisProcess(this.process, { isGroup: true });
    const { stdin, stdout, stderr } = this.process;
    // A program that has ended takes no more lines, and its ending says why.
    stdin?.on("error", () => undefined);
    stdout?.setEncoding("utf8").on("data", (text: string) => {
      if (!this.isFlooding) this.output += text;
      this.onNews();
    });
    stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-MAX_CHARACTERS);
    });
    this.process.on("error", (error) => (this.startError = error));
    this.process.on("close", () => {
      this.isClosed = true;
      this.onNews();
    });
    process.on("exit", this.kill);
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
  }

  get isFlooding(): boolean {
    return this.output.length > MAX_CHARACTERS;
  }

  /** Its exit status or the signal that ended it, or `null` while it runs. */
  get ending(): number | NodeJS.Signals | null {
    return this.process.signalCode ?? this.process.exitCode;
  }

  send(line: string): void {
    this.errors = "";
    this.process.stdin?.write(`${line}\n`);
  }

  closeInput(): void {
    this.process.stdin?.end();
  }

  /** Waits until something holds, or the program ends or floods, or the time is up. */
  until(holds: () => boolean, seconds: number): Promise<void> {
    return new Promise((resolve) => {
      const watchdog = new Watchdog(resolve);
      watchdog.allow(seconds);
      this.onNews = () => {
        if (!holds() && !this.isClosed && !this.isFlooding) return;
        watchdog.stop();
        resolve();
      };
      this.onNews();
    });
  }

  /** Ends the program, and all that it has started. */
  readonly kill = (): void => {
    process.off("exit", this.kill);
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    killWithDescendants(this.process);
    for (const stream of this.process.stdio) stream?.destroy();
  };

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.kill();
    process.kill(process.pid, signal);
  };
}
