import type { Assignment } from "../assignment.js";
import type { Code } from "../code/code.js";
import type { Coverage } from "../code/reach.js";
import type { Files } from "../files.js";

/** Whether a requirement is met, and how we know. */
export interface Verdict {
  readonly status: "met" | "missing" | "unknown";
  readonly evidence: string;
}

/** What came of running the tests. */
export interface TestRun {
  readonly passed: number;
  /** Each with its name, its place and its message. */
  readonly failures: readonly string[];
  /** Why some tests have no result. */
  readonly obstacles: readonly string[];
  /** Known only if every test ran to its end. */
  readonly coverage?: Coverage;
}

/** All that a check may look at. */
export interface Submission {
  readonly assignment: Assignment;
  readonly files: Files;
  /** The exercise's folder among the files. */
  readonly folder: string;
  readonly code: Code;
  /** Why the code may hold more than was read. */
  readonly gap?: string;
  readonly run?: TestRun;
  /** Looks for an annotated tag. */
  tag(name: string): Promise<Verdict>;
}

/** It is there. */
export const met = (evidence: string): Verdict => ({ status: "met", evidence });

/** It is certainly not there. */
export const missing = (evidence: string): Verdict => ({ status: "missing", evidence });

/** A person has to look. */
export const unknown = (evidence: string): Verdict => ({ status: "unknown", evidence });
