import { Buffer } from "./buffer.js";
import { NOTHING_TYPED, type Input } from "../../program.js";
import type { Probe } from "../run/probe.js";

/** Why a run ends that needs a line which has not been typed yet. */
export const WAITS_FOR_INPUT = "The program waits for input.";

/**
 * A run's standard input. It comes as from a terminal, a line at a time, also out of a file or a
 * pipe: a game loses none of the lines that were written down for it.
 */
export class Keyboard {
  /** Whether the program has been told that there is no more. */
  hasEnded = false;
  private readsKeys = false;
  private offset = 0;
  /** What the program has not yet taken of the latest line. */
  private rest = Buffer.alloc(0);

  constructor(
    private readonly probe: Probe,
    private readonly input: Input = NOTHING_TYPED,
  ) {}

  get isTyped(): boolean {
    return this.input.isTyped;
  }

  /** Whether the program takes single keys, which are not echoed. */
  get isRaw(): boolean {
    return this.readsKeys;
  }

  set isRaw(isRaw: boolean) {
    // Whoever answers with one key must still press Enter here, which is not meant for the program.
    if (this.readsKeys && !isRaw && String(this.rest) === "\r") this.rest = Buffer.alloc(0);
    this.readsKeys = isRaw;
  }

  /** The next line or key, in at most so many bytes, or none at the end. Ends a run that must wait. */
  read(limit = Infinity): Buffer {
    if (!this.probe.isLive) this.probe.refuse("Only the program can read its input.");
    if (this.rest.length === 0) this.rest = Buffer.from(this.nextLine());
    const [key = ""] = this.isRaw ? String(this.rest) : [];
    const taken = this.rest.slice(
      0,
      Math.min(limit, key ? Buffer.byteLength(key) : this.rest.length),
    );
    this.rest = this.rest.slice(taken.length);
    return taken;
  }

  /** All that is left, up to the end. */
  readAll(): Buffer {
    const parts = [];
    while (!this.hasEnded) parts.push(this.read());
    return Buffer.concat(parts);
  }

  private nextLine(): string {
    const { text, isEnded, isTyped } = this.input;
    const end = text.indexOf("\n", this.offset) + 1;
    if (end === 0 && !isEnded) this.probe.refuse(WAITS_FOR_INPUT);
    const line = text.slice(this.offset, end || undefined);
    this.offset += line.length;
    this.hasEnded = line === "";
    if (this.isRaw) return line.replace(/\r?\n$/, "\r");
    if (isTyped && line) this.probe.print(line);
    return line;
  }
}
