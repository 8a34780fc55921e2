import type { FailureKind, ProgramFailure } from "./program.js";
import type { Trial } from "./trial.js";

/** These are brought about by a line. The other kinds would come at any. */
const OF_A_LINE: readonly FailureKind[] = ["crash", "ended", "hang"];

/** Each hang costs the whole timeout, so the check ends at the next one after these. */
const MAX_HANGS = 2;

/** The first line that got no answer, and what became of the check. */
export interface Failure {
  readonly error: ProgramFailure;
  /** The game up to that line. */
  readonly trial: Trial;
  /** The rules whose lines were left out from then on, as the program failed at one of them. */
  readonly leftOut: readonly string[];
  /** Whether the check had to end early. */
  readonly endsCheck: boolean;
}

/** The lines that got no answer. Each costs one rule, if games can be played without that rule. */
export class Failures {
  readonly leftOut: string[] = [];
  endsCheck = false;
  private readonly all: Pick<Failure, "error" | "trial">[] = [];

  get first(): Failure | undefined {
    const { all, leftOut, endsCheck } = this;
    return all[0] && { ...all[0], leftOut, endsCheck };
  }

  /** The rules of the line at which the check ended. Any of them may be the cause. */
  get suspects(): readonly string[] {
    return (this.endsCheck && this.all.at(-1)?.trial.lastStep.rules) || [];
  }

  /** Notes that the last line of a game got no answer. */
  add(error: ProgramFailure, trial: Trial): void {
    this.all.push({ error, trial });
    const { protocol } = trial.terms;
    const rule = trial.lastStep.rules.find((each) => !protocol.unavoidable.includes(each));
    const hangs = this.all.filter((each) => each.error.kind === "hang").length;
    const isOfTheLine = OF_A_LINE.includes(error.kind) && trial.steps.length > 1;
    if (rule && isOfTheLine && hangs <= MAX_HANGS && !this.leftOut.includes(rule)) {
      this.leftOut.push(rule);
    } else this.endsCheck = true;
  }
}
