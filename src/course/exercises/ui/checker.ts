import type { Exercise } from "../exercise.js";
import type { Finding } from "../harness.js";
import { ANSWER, checkingProgram, stepToSubject } from "../programs.js";
import type { Pane, PaneRequest } from "../../../moldable/presenting/presentation.js";
import { ReplaySource } from "../../../debugger/ui/sessions/replay-source.js";
import { run, type RunOutcome } from "../../../debugger/ui/run.js";
import { exerciseLibrary } from "./library.js";

/** What a check of an answer came to. */
export interface CheckResult {
  /** One for each example, or none if the examples could not all be run. */
  readonly findings: readonly Finding[];
  /** Why they could not. */
  readonly fault?: string;
  /** Whether the answer began to run, so that there is something to debug. */
  readonly hasRun: boolean;
  readonly output: readonly string[];
}

/** Checks answers to one exercise in a worker, and keeps the last full run for an inspector. */
export class Checker {
  /** For an inspector on the subject of the chosen example. */
  readonly source = new ReplaySource((requests) =>
    Promise.all(requests.map((request) => this.present(request))),
  );
  private kept: Exclude<RunOutcome, { kind: "invalid" }> | undefined;
  private example = 0;
  private isClosed = false;

  constructor(private readonly exercise: Exercise) {}

  /** Runs the examples on an answer. It never rejects. */
  async check(answer: string): Promise<CheckResult> {
    try {
      return this.reportOn(
        await run(checkingProgram(this.exercise, answer, await exerciseLibrary())),
      );
    } catch (error) {
      const fault = `Your code could not be checked. ${(error as Error).message}`;
      return { findings: [], fault, hasRun: false, output: [] };
    }
  }

  /** Makes the source show the subject of an example. */
  choose(example: number): void {
    this.example = example;
    this.source.changed();
  }

  /** Ends the worker of the last run, and that of any which is still under way. */
  close(): void {
    this.isClosed = true;
    this.kept?.close();
  }

  private reportOn(outcome: RunOutcome): CheckResult {
    if (outcome.kind === "invalid") {
      // The reader cannot see the examples' file, so a line of it would only mislead.
      const place = outcome.file === ANSWER ? `Line ${outcome.line}: ` : "";
      const fault = outcome.message
        .replace(`${outcome.file}:${outcome.line}: `, place)
        .replace('"./answer.js"', "Your code");
      return { findings: [], fault, hasRun: false, output: [] };
    }
    const { kind, message, data, output } = outcome;
    if (kind !== "finished" || this.isClosed) {
      outcome.close();
      return { findings: [], fault: message, hasRun: true, output };
    }
    this.kept?.close();
    this.kept = outcome;
    return { findings: data as Finding[], hasRun: true, output };
  }

  private present(request: PaneRequest): Promise<Pane> {
    if (!this.kept) throw new Error("Nothing has been checked yet.");
    const path = [stepToSubject(this.example), ...request.path];
    return this.kept.source.present({ ...request, path });
  }
}
