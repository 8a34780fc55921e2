import type { Probe } from "./probe.js";
import { Timers } from "./timers.js";

/** Jobs that take no steps, as in a package, would otherwise go on for ever. */
const MAX_JOBS = 5_000_000;

type Job = () => void;

/** The two ways in which an error can escape a program, by the names of Node's events. */
type Escape = "uncaughtException" | "unhandledRejection";

/** Runs a program's callbacks in the order in which Node would, without ever waiting. */
export class EventLoop {
  readonly timers: Timers;
  /** The rejected promises that have no handler yet. */
  readonly unhandled = new Map<object, { readonly reason: unknown; readonly scope: number }>();
  /** A number that a callback inherits from the code that asked for it. Node's tests go by it. */
  scope = 0;
  /** Is given what no code caught or handled. A test runner goes on after that. */
  onUncaught: (error: unknown, how: Escape) => void = (error) => {
    throw error;
  };
  /** Hears of each promise that is made. */
  onPromise: ((promise: object) => void) | undefined;
  private microtasks: Job[] = [];
  private ticks: Job[] = [];
  private jobs = 0;

  constructor(readonly probe: Probe) {
    this.timers = new Timers(
      () => probe.isLive,
      (job) => this.inScope(job),
    );
  }

  /** What a watch or a view asks for here is not the program's, and is dropped. */
  queueMicrotask(job: Job, scope = this.scope): void {
    if (this.probe.isLive) this.microtasks.push(this.inScope(job, scope));
  }

  nextTick(job: Job): void {
    if (this.probe.isLive) this.ticks.push(this.inScope(job));
  }

  /**
   * Runs until nothing is left to do, or it is done.
   * @param isKeptAlive Whether timers fire even if `unref` was called on all of them.
   */
  run(isDone: () => boolean = () => false, isKeptAlive = false): void {
    do {
      while (this.ticks.length + this.microtasks.length + this.unhandled.size > 0) {
        while (this.ticks.length > 0) this.runAll(this.ticks.splice(0));
        while (this.microtasks.length > 0) this.runAll(this.microtasks.splice(0));
        if (this.ticks.length === 0) this.reportRejections();
      }
      this.count();
    } while (!isDone() && (isKeptAlive || this.timers.keepsAlive) && this.timers.fireNext());
  }

  private inScope(job: Job, scope = this.scope): Job {
    return () => {
      this.scope = scope;
      try {
        job();
      } catch (error) {
        if (this.probe.stopped) throw error;
        this.onUncaught(error, "uncaughtException");
        this.probe.thrown = undefined;
      }
    };
  }

  private reportRejections(): void {
    if (this.probe.stopped) this.probe.stop();
    for (const [promise, { reason, scope }] of this.unhandled) {
      this.unhandled.delete(promise);
      this.scope = scope;
      this.onUncaught(reason, "unhandledRejection");
    }
  }

  private runAll(jobs: readonly Job[]): void {
    for (const job of jobs) {
      this.count();
      job();
    }
  }

  private count(): void {
    // A promise swallows the throw that stops a run.
    if (this.probe.stopped) this.probe.stop();
    if (++this.jobs > MAX_JOBS) this.probe.stop("Callbacks keep coming. Does a timer never end?");
  }
}
