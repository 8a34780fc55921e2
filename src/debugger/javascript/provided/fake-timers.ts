import type { Coroutine } from "../run/coroutines.js";
import { define } from "../run/realm.js";
import type { Run } from "../run/run.js";
import { Timers } from "../run/timers.js";

const MAX_TIMERS = 10_000;

/** Timers and a date that move only when a test moves them. */
export class FakeTimers {
  private fake: Timers | undefined;
  /** The date at which the fake timers' time is 0. */
  private origin = 0;

  constructor(private readonly run: Run) {}

  get isInstalled(): boolean {
    return this.fake !== undefined;
  }

  get timers(): Timers {
    if (this.fake) return this.fake;
    throw new Error("Timers are not mocked. Use fake timers first.");
  }

  install(now: unknown = this.run.clock.date()): void {
    this.fake = new Timers(() => this.run.probe.isLive, 0);
    define(globalThis, this.fake.functions);
    this.setDate(now);
  }

  uninstall(): void {
    this.fake = this.run.clock.fakeDate = undefined;
    define(globalThis, this.run.loop.timers.functions);
  }

  setDate(date: unknown): void {
    this.origin = new Date(date as string).getTime() - (this.fake?.time ?? 0);
    this.run.clock.fakeDate = () => this.origin + (this.fake?.time ?? 0);
  }

  /** Fires the timers that are due until some time, and lets the caller act before each. */
  *advanceTo(time: number): Generator<void, void> {
    const { timers } = this;
    for (let fired = 0; yield, timers.fireNext(time); fired++) {
      if (time === Infinity && fired >= MAX_TIMERS) {
        throw new Error(`Aborting after running ${MAX_TIMERS} timers, assuming an infinite loop!`);
      }
    }
    if (time < Infinity) timers.time = time;
  }

  /** Does all of an advance at once. */
  atOnce(advance: Iterable<void>): void {
    Array.from(advance);
  }

  /** Does an advance, and lets promises settle between its timers. */
  asynchronously(advance: Iterator<void>): Promise<unknown> {
    const { coroutines, loop } = this.run;
    return coroutines.start(function* (): Coroutine<void> {
      while (!advance.next().done) {
        yield* coroutines.await(
          new coroutines.Promise((goOn) => loop.timers.functions.setImmediate(goOn)),
        );
      }
    });
  }
}
