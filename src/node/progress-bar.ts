import { stderr } from "node:process";
import { CLEAR_LINE } from "./status-line.js";

const WIDTH = 30;

/** Shows how far some work has come, on one line of a terminal. In a file or a pipe it is silent. */
export class ProgressBar {
  private readonly began = Date.now();

  constructor(
    private readonly total: number,
    private readonly output: NodeJS.WriteStream = stderr,
  ) {}

  /** Draws the bar for so much work done. */
  show(done: number): void {
    if (!this.output.isTTY || done === 0) return;
    const share = done / this.total;
    const bar = "#".repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, ".");
    const secondsLeft = Math.ceil(((Date.now() - this.began) * (1 / share - 1)) / 1000);
    const line = `[${bar}] ${Math.floor(share * 100)} %, ${secondsLeft} s left`;
    this.output.write(CLEAR_LINE + line.slice(0, (this.output.columns || 80) - 1));
  }

  /** Takes the bar away. */
  clear(): void {
    if (this.output.isTTY) this.output.write(CLEAR_LINE);
  }
}
