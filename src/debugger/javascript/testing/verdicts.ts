// What a test runner has said of a run, in terms of its steps.
import { clip, labelOf } from "../../../moldable/label.js";
import { classNameOf, peek } from "../../../moldable/reflect.js";
import type { TestFailure, TestResult } from "../../recorded.js";
import type { Trace } from "../../trace.js";
import type { Probe } from "../run/probe.js";

const LONGEST_MESSAGE = 10_000;

/** The name under which a failure of the whole file is listed. */
export const THE_FILE = "(the file)";

/** A failure. If no line of the program threw it, it has the stack that tells where it belongs. */
export interface Failure extends TestFailure {
  readonly stack?: string;
}

/** How a test went, or a suite that failed by itself. */
export interface Verdict extends TestResult {
  readonly failure?: Failure;
}

/** A real runner that is at work inside a run. */
export interface TestRunner {
  /** Those that it has reached so far, in the order of their declaration. */
  readonly verdicts: readonly Verdict[];
  /** The errors that fail the file, but no test of it. */
  readonly strayErrors: readonly Failure[];
  /** Hears that the program has nothing left to run. */
  beforeExit?(): void;
}

/** The failure for an error that a runner has just caught. */
export function failureOf(error: unknown, probe: Probe): Failure {
  const [step, message] = [probe.originOf(error), messageOf(error)];
  return probe.origins.has(error) ? { step, message } : { step, message, stack: stackOf(error) };
}

/** A failure at the step where a reader will look for it, which is not before some other. */
export function placed({ stack, ...failure }: Failure, since: number, trace: Trace): TestFailure {
  if (stack === undefined) return failure;
  const [, file, line] = /^ {4}at (?:.*? \()?(.*):(\d+)\)?$/m.exec(stack) ?? [];
  for (let step = failure.step; file && step >= since; step--) {
    const site = trace.siteAt(step);
    if (site.file === file && site.line === Number(line)) return { ...failure, step };
  }
  // It is the test's own function that timed out, or that ended without what was expected.
  return { ...failure, step: Math.max(0, trace.nearest(failure.step + 1, -1, 1)) };
}

/** What was thrown, in a line or a few. */
export function messageOf(thrown: unknown): string {
  const message = thrown instanceof Error && peek(thrown, "message");
  if (typeof message !== "string") return labelOf(thrown);
  // The classes of Node's own errors have no names.
  const name = classNameOf(thrown);
  return errorText(name === "(anonymous)" ? String(peek(thrown, "name")) : name, message);
}

/** The text of an error of some class. */
export function errorText(name: string, message: string): string {
  return clip(`${name}: ${message}`.trimEnd(), LONGEST_MESSAGE);
}

/** The stack of an error, and nothing for any other value. */
export function stackOf(thrown: unknown): string {
  return thrown instanceof Error ? String(thrown.stack) : "";
}
