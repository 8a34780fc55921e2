import { counted } from "../../moldable/label.js";
import { MAX_DEPTH } from "../trace.js";

/** Where a recorder stops a run that seems to have no end. */
export const LIMITS = {
  steps: 30_000_000,
  depth: MAX_DEPTH,
  bytes: 250_000_000,
  objects: 3_000_000,
  prints: 500_000,
  printedBytes: 20_000_000,
};

const MOST = "the most that a recording holds";
const SKIP = "If the run is meant to be long, --skip CLASS runs a class without steps.";
const PRINTING = "Does a loop print without end?";

/** What the reader is told of a run that has reached a limit. */
export const STOPPED_AT: Record<keyof typeof LIMITS, string> = {
  steps: `Stopped after ${counted(LIMITS.steps, "step")}, ${MOST}. Does a loop never end? ${SKIP}`,
  depth: `Stopped at ${counted(LIMITS.depth, "nested call")}, ${MOST}. Does a recursion never end?`,
  bytes: `Stopped at ${LIMITS.bytes / 1e6} MB of values, ${MOST}. ${SKIP}`,
  objects: `Stopped at ${counted(LIMITS.objects, "object")}, ${MOST}. ${SKIP}`,
  prints: `Stopped after printing ${counted(LIMITS.prints, "time")}, ${MOST}. ${PRINTING}`,
  printedBytes: `Stopped after printing ${LIMITS.printedBytes / 1e6} MB, ${MOST}. ${PRINTING}`,
};
