// From a wrong answer to the shortest game in which a fresh program gives one.
import { excuses, interpretationsOf, type Fault } from "./readings.js";
import { shrink } from "./shrink.js";
import type { Terms, Transcript, Trial } from "./trial.js";

/** The rule that a fault breaks if it shows only after earlier games. */
export const AFRESH = "afresh";

/** The rule that a fault breaks if it does not come again. */
export const REPEATABLE = "repeatable";

/** The rules of every game, in words. */
export const GENERAL_RULES: Readonly<Record<string, string>> = {
  [AFRESH]: "a new game keeps nothing of the games before it",
  [REPEATABLE]: "the same lines bring the same answers, as only the referee rolls and deals",
};

/** A fault, as it is shown. */
export interface Difference extends Fault {
  /** The name of the broken rule. */
  readonly rule: string;
  /** The lines of earlier games, if a fresh program shows the fault only after them. */
  readonly prelude: readonly string[];
}

/** The program that is being checked. */
export interface Subject {
  play(lines: readonly string[], terms: Terms): Promise<Trial>;
  restart(): void;
}

/** Finds the fewest lines with which a program that has just started shows a fault. */
export async function isolate(
  fault: Fault,
  transcripts: readonly Transcript[],
  subject: Subject,
): Promise<Difference> {
  const { terms } = fault.trial;

  async function recursAfter(earlier: readonly Transcript[], trial: Trial): Promise<boolean> {
    subject.restart();
    for (const { lines } of earlier) await subject.play(lines, terms);
    const again = await subject.play(trial.lines, terms);
    return again.steps.length === trial.steps.length && again.lastAnswer === trial.lastAnswer;
  }

  async function failingPart(lines: readonly string[]): Promise<Trial | undefined> {
    const trial = await subject.play(lines, terms);
    if (!trial.differs) return undefined;
    const isExcused = interpretationsOf(terms).some(
      (readings) => excuses({ ...terms, readings }, trial) && fault.isPossible(readings),
    );
    return isExcused ? undefined : trial;
  }

  if (await recursAfter([], fault.trial)) {
    const short = await shrink(terms.protocol, fault.trial, failingPart);
    const trial = (await recursAfter([], short)) ? short : fault.trial;
    const rule = trial.suspects[0] as string;
    const inconsistency =
      fault.inconsistency?.reading.rule === rule ? fault.inconsistency : undefined;
    return { ...fault, trial, rule, inconsistency, prelude: [] };
  }
  const general = { ...fault, inconsistency: undefined };
  for (const earlier of [transcripts.slice(-1), transcripts]) {
    const prelude = earlier.flatMap(({ lines }) => lines);
    if (await recursAfter(earlier, fault.trial)) return { ...general, rule: AFRESH, prelude };
  }
  return { ...general, rule: REPEATABLE, prelude: [] };
}
