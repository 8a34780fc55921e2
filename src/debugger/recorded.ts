// What a run leaves behind, in any language.
import type { Program } from "./program.js";
import type { Trace } from "./trace.js";

/** The message of a run that its user has ended. The page's Stop button does what that key does. */
export const INTERRUPTED = "Stopped by Ctrl-C.";

/** The message of a run that was stopped, as the sentences that a reader is told. */
export function aboutStop(message: string): string {
  const [, when] = /^Stopped (.*)/s.exec(message) ?? [];
  return when ? `The run was stopped ${when}` : `The run was stopped. ${message}`;
}

/** How a run ended, and the step at which to look. */
export interface Ending {
  readonly kind: "finished" | "threw" | "stopped";
  readonly step: number;
  /** The label of the result or of the error, or why the run was stopped. */
  readonly message: string;
  /** Whether it was stopped only because the next line of its input has not been typed yet. */
  readonly waitsForInput?: boolean;
  /** Whether it ended as at a throw, but with no exception, as at a memory fault in C++. */
  readonly isFault?: boolean;
  /** Other steps that explain it, such as the one that freed the memory. */
  readonly places?: readonly { readonly label: string; readonly step: number }[];
}

/** Memory that one line allocated, and that was never freed. */
export interface Leak {
  /** The first of its allocations. */
  readonly step: number;
  readonly file: string;
  readonly line: number;
  /** What was lost, such as `3 Token, 24 bytes`. */
  readonly text: string;
}

/** Something that the program printed. */
export interface Printed {
  /** The last step before it appeared. */
  readonly step: number;
  /** The step of the statement that printed it. It is earlier if that has called a method first. */
  readonly cause: number;
  /** Without the line break that ends it. */
  readonly text: string;
  /** Whether no line break follows, as after a prompt. */
  readonly isOpen?: boolean;
  /** The objects in it. At any step, `stepTo(expression)` opens one as it was when printed. */
  readonly objects?: readonly { readonly label: string; readonly expression: string }[];
}

/** How one test of a test file went. */
export interface TestResult {
  /** With the names of the suites around it, such as `Cup > rolls two dice`. */
  readonly name: string;
  readonly status: "passed" | "failed" | "skipped";
  /** Its first step, or for a skipped test the one that declares it. */
  readonly step: number;
  readonly failure?: TestFailure;
}

/** Where and why a test failed. An assertion that compares two values has their texts. */
export interface TestFailure {
  readonly step: number;
  readonly message: string;
  readonly expected?: string;
  readonly actual?: string;
}

/** All that is known of a run without looking at a value. */
export interface Recorded {
  readonly program: Program;
  /** Those of the program's files that belong to the run. */
  readonly files: readonly string[];
  readonly trace: Trace;
  /** The step at which a reader would say that the program begins. */
  readonly beginning: number;
  readonly ending: Ending;
  /** The step from which on only destructors run. The board stays as it was there. */
  readonly teardown?: number;
  readonly output: readonly Printed[];
  /** The tests, if the program declares any. The first failure among them is the run's ending. */
  readonly tests?: readonly TestResult[];
  /** In a language whose programs free their own memory. */
  readonly leaks?: readonly Leak[];
  /** What the recording lacks, such as the steps of another thread. */
  readonly warnings?: readonly string[];
}
