import type { Probe } from "./probe.js";
import type { Timers } from "./timers.js";

/** Every run begins at this moment. */
export const BEGINNING = Date.UTC(2025, 0, 1, 12);

/** A run's time. It follows the timers, and each look at it takes a millisecond, so busy waits end. */
export class Clock {
  private looks = 0;

  constructor(
    private readonly timers: Timers,
    private readonly probe: Probe,
  ) {}

  /** The milliseconds since the run began. */
  elapsed(): number {
    return Math.floor(this.timers.time) + (this.probe.isLive ? this.looks++ : this.looks);
  }

  /** The milliseconds since 1970. */
  date(): number {
    return BEGINNING + this.elapsed();
  }
}
