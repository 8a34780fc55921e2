import { counted } from "../../moldable/label.js";
import { MAX_DEPTH } from "../trace.js";

/** Where a recorder stops a run that seems to have no end. */
export const LIMITS = { steps: 3_000_000, depth: MAX_DEPTH, bytes: 100_000_000 };

/** What the reader is told of a run that has reached a limit. */
export const STOPPED_AT: Record<keyof typeof LIMITS, string> = {
  steps: `Stopped after ${counted(LIMITS.steps, "step")}, the most that a recording holds. Does a loop never end?`,
  depth: `Stopped at ${counted(LIMITS.depth, "nested call")}, the most that a recording holds. Does a recursion never end?`,
  bytes: `Stopped at ${LIMITS.bytes / 1e6} MB of values, the most that a recording holds.`,
};
