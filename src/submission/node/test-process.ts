// The process in which `check --run` records one file of tests.
import { targetAt, type TargetOptions } from "../../debugger/node/target.js";
import type { Session } from "../../debugger/session.js";
import { groupBy } from "../../moldable/collections.js";
import { clip } from "../../moldable/label.js";
import { connect } from "../../rpc/connection.js";

const LONGEST_MESSAGE = 200;
/** A library that is absent here, or too old for this JDK, may work for the students. */
const FAULT_OF_THIS_COMPUTER =
  /MockitoException|NoClassDefFoundError|UnsupportedClassVersionError|InaccessibleObjectException|HeadlessException/;

/** What came of one file of tests. */
export interface Outcome {
  readonly passed?: number;
  readonly failures?: readonly Failure[];
  /** Each file with the lines at which the run has a step. */
  readonly lines?: readonly (readonly [file: string, lines: readonly number[]])[];
  /** Why the file was not run to its end. */
  readonly obstacle?: string;
}

interface Failure {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

const tasks = {
  async record(path: string, options: Omit<TargetOptions, "args">): Promise<Outcome> {
    try {
      const target = await targetAt([path], { ...options, args: [] });
      return outcomeOf(await target.record());
    } catch (error) {
      return { obstacle: shortened((error as Error).message) };
    }
  },
};

/** What the process can do. */
export type Tasks = typeof tasks;

function outcomeOf(session: Session): Outcome {
  const { ending, tests, trace } = session.recording;
  const failureAt = (
    name: string,
    { step, message }: { step: number; message: string },
  ): Failure => {
    const { file, line } = trace.siteAt(step);
    return { name, file, line, message: shortened(message) };
  };
  const failures = (tests ?? []).flatMap(({ name, failure }) =>
    failure ? failureAt(name, failure) : [],
  );
  const passed = tests?.filter(({ status }) => status === "passed").length;
  const unfair = failures.find(({ message }) => FAULT_OF_THIS_COMPUTER.test(message));
  if (unfair) {
    const fair = failures.filter(({ message }) => !FAULT_OF_THIS_COMPUTER.test(message));
    return { passed, failures: fair, obstacle: unfair.message };
  }
  // A file without a framework is one test, which fails by throwing.
  if (ending.kind === "threw" && !tests?.length && /assert/i.test(ending.message))
    return { failures: [failureAt("", ending)], lines: linesOf(session) };
  if (ending.kind === "stopped" || (ending.kind === "threw" && failures.length === 0))
    return { passed, failures, obstacle: shortened(ending.message) };
  return { passed: passed ?? 1, failures, lines: linesOf(session) };
}

function linesOf({ recording: { trace } }: Session): Outcome["lines"] {
  const isPassed = new Uint8Array(trace.sites.length + 1);
  for (let step = 0; step < trace.length; step++) isPassed[trace.siteNumberAt(step)] = 1;
  const passed = trace.sites.filter((_, index) => isPassed[index + 1]);
  return [...groupBy(passed, ({ file }) => file)].map(([file, sites]) => [
    file,
    sites.map(({ line }) => line),
  ]);
}

function shortened(message: string): string {
  return clip(message.replace(/\s+/g, " ").trim(), LONGEST_MESSAGE);
}

connect(
  {
    post: (message) => process.send?.(message),
    listen: (listener) => process.on("message", listener),
  },
  tasks,
);
