import { THROW, type Site } from "../site.js";
import { Threads } from "../threads.js";
import { doubled, MAX_DEPTH, pack, Trace } from "../trace.js";
import { damaged } from "./log-reader.js";

/** The calls that are under way in one thread. */
interface CallStack {
  /** For each call, the step that causes what happens in it. */
  readonly causes: number[];
  isNewFrame: boolean;
}

/** Makes a trace of the calls and steps in a log, and refuses those that no run can have taken. */
export class TraceBuilder {
  /** How many steps there are so far. */
  length = 0;
  /** The thread that the next calls and steps belong to, counted from 0. */
  thread = 0;
  private steps = new Uint32Array(1024);
  private stack: CallStack = { causes: [], isNewFrame: false };
  private readonly stacks = [this.stack];
  private readonly threads = new Threads();

  constructor(private readonly sites: readonly Site[]) {}

  /** How many calls are under way in the thread. */
  get depth(): number {
    return this.stack.causes.length;
  }

  /** The step whose statement is running, and so causes a change or some output. */
  get cause(): number {
    const { causes } = this.stack;
    return causes.length > 0 ? (causes[causes.length - 1] as number) : Math.max(0, this.length - 1);
  }

  /** Goes on in another thread. Threads are numbered in the order in which they first appear. */
  switchTo(thread: number, name: string): void {
    if (thread > this.stacks.length) throw damaged();
    this.thread = thread;
    this.stack = this.stacks[thread] ??= { causes: [], isNewFrame: false };
    this.threads.names[thread] = name;
  }

  enter(): void {
    if (this.depth === MAX_DEPTH) throw damaged();
    // What happens before a call's first step, such as the setting of a parameter, is its caller's doing.
    this.stack.causes.push(this.depth > 0 ? this.cause : this.length);
    this.stack.isNewFrame = true;
  }

  leave(): void {
    const lastStep = this.stack.causes.pop();
    if (lastStep === undefined) throw damaged();
    if (this.depth === 0) this.threads.addExit(lastStep);
  }

  /** A step at a site, counted from 1, or a `THROW`. */
  step(site: number): void {
    const { depth, stack, length } = this;
    if (site > this.sites.length || depth === 0 || (site === THROW && stack.isNewFrame))
      throw damaged();
    if (length === this.steps.length) this.steps = doubled(this.steps);
    this.threads.addStep(length, this.thread);
    stack.causes[depth - 1] = length;
    this.steps[this.length++] = pack(site, depth, Number(stack.isNewFrame));
    stack.isNewFrame = false;
  }

  build(): Trace {
    if (this.length === 0) throw damaged();
    return new Trace(this.steps.subarray(0, this.length), this.sites, [], this.threads);
  }
}
