import { THROW } from "../../site.js";
import { MAX_DEPTH, pack, type Suspension } from "../../trace.js";
import { hideGeneratedNames } from "./errors.js";
import { exposePrivateFields } from "./private-fields.js";

/** Evaluates code where a step is, with the variables of that very call. */
export type Evaluate = (code: string) => unknown;

/** Is told what a program does while it runs. */
export interface Observer {
  /** Looks at a step, the first one unasked, and names the next that it wants to see. */
  visit(step: number, site: number, evaluate: Evaluate | undefined, probe: Probe): number;
  /** Hears that a call is about to begin or end. */
  onCallBoundary?(probe: Probe): void;
  /** Hears of each object that the program makes or uses, if it was compiled to tell. */
  touch?(object: unknown, probe: Probe): void;
  /** Hears what the program prints, with its line break if it has one, and of which values. */
  print?(text: string, values: readonly unknown[], probe: Probe): void;
}

/** The steps that a view, a watch or a condition may take. */
const MAX_UNTRACED_STEPS = 5_000_000;

const STOP = Object.freeze({ toString: () => "The debugger stopped the run." });

/** What instrumented code calls as it runs. Counts steps and calls, and shows an observer some. */
export class Probe {
  /** The steps taken so far. */
  count = 0;
  /** The calls that are under way. */
  depth = 0;
  /** The value that is being thrown, until it is caught. */
  thrown: { readonly value: unknown } | undefined;
  /** Why the run was stopped, and after how many steps. A refusal has the depth of its frame. */
  stopped: { readonly reason: string; readonly count: number; readonly depth?: number } | undefined;
  /** Where the steps are written down, if they are. */
  log: Uint32Array | undefined;
  /** The `await`s that have gone on, if the steps are written down. */
  readonly suspensions: Suspension[] = [];
  /** When the async call ended whose result the next `await` to go on has waited for. */
  awaitedEnd: number | undefined;
  /** The step at which each value was first thrown, until the program catches it. */
  readonly origins = new Map<unknown, number>();
  /** Whether the debugger has run a reader's own code, which may have changed anything. */
  hasRunOwnCode = false;
  isUntraced = false;
  readonly expose = exposePrivateFields;

  private due = 0;
  private site = 0;
  private isNewFrame = 0;
  private untracedLimit = 0;

  /** @param isOwn For each site number, 1 if it is in a reader's own code. */
  constructor(
    private readonly observer: Observer,
    private readonly isOwn: Uint8Array,
  ) {}

  /** Takes a step, and tells whether `pause` must follow. This runs millions of times a second. */
  at(site: number): boolean {
    const step = this.count++;
    if (this.log !== undefined) this.log[step] = pack(site, this.depth, this.isNewFrame);
    this.isNewFrame = 0;
    if (step < this.due) return false;
    if (this.isUntraced) {
      this.hasRunOwnCode ||= this.isOwn[site] === 1;
      return step >= this.untracedLimit;
    }
    this.site = site;
    return true;
  }

  /** Shows the step to the observer. */
  pause(evaluate?: Evaluate): void {
    if (this.isUntraced) throw new Error("This took too many steps, and was stopped.");
    // Every later probe throws again, so that no `catch` in the program can swallow the stop.
    if (this.stopped) throw STOP;
    this.due = this.observer.visit(this.count - 1, this.site, evaluate, this);
  }

  /** A call begins, or a generator goes on. */
  enter(): void {
    if (this.observer.onCallBoundary && this.isLive) this.observer.onCallBoundary(this);
    if (this.depth >= MAX_DEPTH && this.isLive) {
      this.stop(
        `Calls are nested ${MAX_DEPTH.toLocaleString("en")} deep. Does a recursion never end?`,
      );
    }
    this.depth++;
    this.isNewFrame = 1;
  }

  /** A call ends, or a generator is suspended. */
  leave(): void {
    if (this.observer.onCallBoundary && this.isLive) this.observer.onCallBoundary(this);
    this.depth--;
    this.isNewFrame = 0;
  }

  /** Each frame reports a throw that passes it. The first report is a step. */
  threw(value: unknown): void {
    if (this.stopped) return;
    hideGeneratedNames(value);
    if (this.isUntraced || (this.thrown && Object.is(this.thrown.value, value))) return;
    this.thrown = { value };
    if (!this.origins.has(value)) this.origins.set(value, this.count);
    if (this.at(THROW)) this.pause();
  }

  /** A `catch` block begins. */
  caught(): void {
    if (this.thrown && this.isLive) this.origins.delete(this.thrown.value);
    this.thrown = undefined;
  }

  /**
   * A promise is rejected. An `await` may throw the value again, but its origin stays. A value from
   * a package's callback has none yet, since the last step had nothing to do with it.
   */
  rejected(value: unknown): void {
    if (this.isLive && this.depth > 0 && !this.origins.has(value))
      this.origins.set(value, this.count - 1);
    this.thrown = undefined;
  }

  /** The step at which a value that nothing has caught was first thrown. */
  originOf(value: unknown): number {
    return Math.max(0, this.origins.get(value) ?? this.count - 1);
  }

  /** Stands in for `yield`, which takes a frame off the stack however it is resumed. */
  *yielding(value?: unknown): Generator<unknown, unknown> {
    this.leave();
    try {
      return yield value;
    } finally {
      this.enter();
    }
  }

  /** Stands in for `yield*`. */
  *delegating(values: Iterable<unknown>): Generator<unknown, unknown> {
    this.leave();
    try {
      return yield* values;
    } finally {
      this.enter();
    }
  }

  /** Stands in for code that awaits at most once, and notes where the frame left off and where it goes on. */
  *awaiting(waiting: Generator): Generator<unknown, unknown> {
    // What runs before the first pause, such as the `next` of a `for await`, is called by the frame.
    const first = waiting.next();
    if (first.done) return first.value;
    const { count: left, depth, thrown, isBeforeFirstStep } = this;
    this.thrown = undefined;
    this.leave();
    let method: "next" | "throw" = "next";
    let sent: unknown;
    try {
      sent = yield first.value;
    } catch (error) {
      [method, sent] = ["throw", error];
    }
    const { log, count: resumed, awaitedEnd } = this;
    if (log && !isBeforeFirstStep) this.suspensions.push({ left, depth, resumed, awaitedEnd });
    this.thrown = thrown;
    this.enter();
    return waiting[method](sent).value;
  }

  /** Passes an object on, and tells the observer. */
  touch<T>(object: T): T {
    if (this.isLive) this.observer.touch?.(object, this);
    return object;
  }

  /** Passes on what the program prints. */
  print(text: string, values: readonly unknown[] = []): void {
    if (this.isLive) this.runUntraced(() => this.observer.print?.(text, values, this));
  }

  /** Ends the run for good. */
  stop(reason = ""): never {
    this.stopped ??= { reason, count: this.count };
    this.log = undefined;
    this.due = 0;
    throw STOP;
  }

  /** Ends the run at something that cannot be replayed. */
  refuse(reason: string): never {
    if (this.isUntraced) throw new Error(reason);
    this.stopped ??= { reason, count: this.count, depth: this.depth };
    this.stop();
  }

  /** Runs some of the program's code for the debugger's sake. Its steps are not the program's. */
  runUntraced<T>(work: () => T): T {
    const { count, depth, thrown, log, due, isNewFrame, isUntraced, untracedLimit } = this;
    this.log = undefined;
    this.due = 0;
    this.untracedLimit = count + MAX_UNTRACED_STEPS;
    this.isUntraced = true;
    try {
      return work();
    } finally {
      Object.assign(this, {
        count,
        depth,
        thrown,
        log,
        due,
        isNewFrame,
        isUntraced,
        untracedLimit,
      });
    }
  }

  /** Whether the innermost call has taken no step yet. */
  get isBeforeFirstStep(): boolean {
    return this.isNewFrame === 1;
  }

  /** Whether what happens now belongs to the run. */
  get isLive(): boolean {
    return !this.isUntraced && !this.stopped;
  }
}
