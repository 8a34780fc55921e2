// Follows Vitest's tree of tasks while it runs, and notes the steps that belong to each.
import type { Run } from "../run/run.js";
import { errorText, failureOf, stackOf, THE_FILE, type Failure, type Verdict } from "./verdicts.js";

const TIME_UNKNOWN =
  "This test reads the clock so often that the debugger cannot tell whether it ends in time. " +
  "Give it a longer timeout, or use fake timers.";

/** A file, a suite or a test of Vitest. */
export interface Task {
  readonly name: string;
  readonly filepath?: string;
  readonly suite?: Task;
  readonly tasks?: readonly Task[];
  mode: string;
  readonly result?: { readonly state: string; readonly errors?: readonly ErrorCopy[] };
}

/** What Vitest keeps of an error. */
interface ErrorCopy {
  readonly name?: string;
  readonly message?: string;
  readonly stack?: string;
  readonly diff?: string;
  readonly expected?: string;
  readonly actual?: string;
}

interface Progress {
  readonly step: number;
  /** On the timers' clock. */
  readonly time?: number;
  failure?: Failure;
  hasEnded?: boolean;
}

/** The tasks of one file. */
export class VitestTasks {
  private readonly progress = new Map<Task, Progress>();
  private file: Task | undefined;

  constructor(private readonly run: Run) {}

  /** Those of the tests that are over, and of the suites that have an error of their own. */
  get verdicts(): Verdict[] {
    return allIn(this.file).flatMap((task): Verdict[] => {
      const { step = 0, failure, hasEnded } = this.progress.get(task) ?? {};
      const name = nameOf(task);
      if (hasEnded && failure && task.result?.state === "fail")
        return [{ name, status: "failed", step, failure }];
      if (task.tasks) return [];
      if (task.result?.state === "skip" || /^(skip|todo)$/.test(task.mode))
        return [{ name, status: "skipped", step }];
      return hasEnded ? [{ name, status: "passed", step }] : [];
    });
  }

  declared(test: Task): void {
    this.progress.set(test, { step: Math.max(0, this.run.probe.count - 1) });
  }

  /** Skips the tests that were not asked for. */
  collected(file: Task): void {
    const { program, probe } = this.run;
    const wanted = program.test;
    this.file = file;
    if (!wanted || file.result?.errors) return;
    const isWanted = (task: Task): boolean =>
      task.tasks?.some(isWanted) ?? nameOf(task).includes(wanted);
    if (!isWanted(file)) probe.refuse(`No test has "${wanted}" in its name.`);
    for (const task of allIn(file)) if (!isWanted(task)) task.mode = "skip";
  }

  began(task: Task): void {
    const { clock, probe, loop } = this.run;
    probe.thrown = undefined;
    clock.beginTest();
    // It has failed while it was collected.
    if (task.result?.state === "fail") this.ended(task);
    else if (task.mode === "run")
      this.progress.set(task, { step: probe.count, time: loop.timers.time });
  }

  /** Keeps the first failure of a task, before the hooks that follow take further steps. */
  noteFailure(task: Task): void {
    const progress = this.progress.get(task) ?? { step: 0 };
    const [error] = task.result?.errors ?? [];
    this.progress.set(task, progress);
    if (!error) return;
    this.checkTimeout(error, progress);
    progress.failure ??= { ...this.failureFor(error, progress.step), ...comparisonIn(error) };
  }

  ended(task: Task): void {
    if (this.run.probe.stopped) return;
    this.noteFailure(task);
    (this.progress.get(task) as Progress).hasEnded = true;
  }

  /** Finds the error of which Vitest has made a copy, if the program threw it. */
  private failureFor({ name = "Error", message = "", stack }: ErrorCopy, since: number): Failure {
    const { probe } = this.run;
    const isOriginal = (value: unknown): boolean =>
      stack === undefined
        ? Object(value) !== value && String(value) === message
        : stackOf(value) === stack;
    for (const [value, step] of probe.origins)
      if (step >= since && isOriginal(value)) return failureOf(value, probe);
    return {
      step: Math.max(0, probe.count - 1),
      message: errorText(name, message),
      stack: stack ?? "",
    };
  }

  /** Many looks at a run's clock take a millisecond each, which is no reason for a test to fail. */
  private checkTimeout({ message = "" }: ErrorCopy, { time = 0 }: Progress): void {
    const { loop, probe } = this.run;
    const [, limit] = /^(?:Test|Hook) timed out in (\d+)ms/.exec(message) ?? [];
    if (loop.timers.time - time < Number(limit)) probe.refuse(TIME_UNKNOWN);
  }
}

function allIn(task: Task | undefined): Task[] {
  return task ? [task, ...(task.tasks ?? []).flatMap(allIn)] : [];
}

function nameOf({ name, filepath, suite }: Task): string {
  if (filepath) return THE_FILE;
  return suite && !suite.filepath ? `${nameOf(suite)} > ${name}` : name;
}

/** Vitest writes the number 1 and the text "1" alike, and then only its message tells them apart. */
function comparisonIn({ diff, expected, actual }: ErrorCopy): Pick<Failure, "expected" | "actual"> {
  return diff && expected !== actual ? { expected, actual } : {};
}
