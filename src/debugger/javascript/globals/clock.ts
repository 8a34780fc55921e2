import type { Probe } from "../run/probe.js";
import type { Timers } from "../run/timers.js";

/** Every run begins at this moment. */
export const BEGINNING = Date.UTC(2025, 0, 1, 12);

/** So many looks at the clock take a microsecond each, so that things made together have one date. */
const QUICK_LOOKS = 200;

/** A run's time. It follows the timers, and each further look takes a millisecond, so busy waits end. */
export class Clock {
  private microseconds = 0;
  private looks = 0;

  constructor(
    private readonly timers: Timers,
    private readonly probe: Probe,
  ) {}

  /** The milliseconds since the run began. */
  elapsed(): number {
    const now = Math.floor(this.timers.time) + this.microseconds / 1000;
    if (this.probe.isLive) this.microseconds += this.looks++ < QUICK_LOOKS ? 1 : 1000;
    return now;
  }

  /** The milliseconds since 1970. */
  date(): number {
    return BEGINNING + Math.floor(this.elapsed());
  }

  /** Gives a test a millisecond and quick looks of its own, whatever ran before it. */
  beginTest(): void {
    this.microseconds = Math.ceil(this.microseconds / 1000) * 1000;
    this.looks = 0;
  }
}
