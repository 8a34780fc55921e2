import { THROW, type Site } from "../site.js";
import { MAX_DEPTH, pack, Trace } from "../trace.js";
import { damaged } from "./log-reader.js";

/** Makes a trace of the calls and steps in a log, and refuses those that no run can have taken. */
export class TraceBuilder {
  /** How many calls are under way. */
  depth = 0;
  private readonly steps: number[] = [];
  private isNewFrame = false;
  /** For each depth, the step that causes what happens there. */
  private readonly causes = [0];

  constructor(private readonly sites: readonly Site[]) {}

  /** How many steps there are so far. */
  get length(): number {
    return this.steps.length;
  }

  /** The step whose statement is running, and so causes a change or some output. */
  get cause(): number {
    return this.causes[this.depth] ?? 0;
  }

  enter(): void {
    if (this.depth === MAX_DEPTH) throw damaged();
    // What happens before a call's first step, such as the setting of a parameter, is its caller's doing.
    this.causes[this.depth + 1] = this.depth > 0 ? this.cause : this.length;
    this.depth++;
    this.isNewFrame = true;
  }

  leave(): void {
    if (this.depth === 0) throw damaged();
    if (this.depth === 1) this.causes[0] = this.cause;
    this.depth--;
  }

  /** A step at a site, counted from 1, or a `THROW`. */
  step(site: number): void {
    const { depth, isNewFrame } = this;
    if (site > this.sites.length || depth === 0 || (site === THROW && isNewFrame)) throw damaged();
    this.causes[depth] = this.length;
    this.steps.push(pack(site, depth, Number(isNewFrame)));
    this.isNewFrame = false;
  }

  build(): Trace {
    if (this.length === 0) throw damaged();
    return new Trace(Uint32Array.from(this.steps), this.sites);
  }
}
