// A ruling as plain data: what `--json` prints, and what the text is made from.
import type { FailureKind } from "./program.js";
import type { Comparison, Protocol, Step } from "./protocol.js";
import type { Difference, Ruling } from "./referee.js";

const AFRESH = { rule: "afresh", text: "a new game keeps nothing of the games before it" };
const REPEATABLE = {
  rule: "repeatable",
  text: "the same lines bring the same answers, as only the referee rolls and deals",
};

/** A rule, by its name and in words. */
export interface NamedRule {
  readonly rule: string;
  readonly text: string;
}

/** A game that ends where something went wrong. */
export interface ShownGame {
  /** All lines that a fresh program needs to get there. */
  readonly lines: readonly string[];
  /** What each line of the last game does. */
  readonly story: readonly string[];
}

/** A wrong answer. */
export interface DifferenceReport extends NamedRule, ShownGame, Comparison {
  readonly expected: string;
  readonly actual: string;
  /** A reading that would excuse the answer, and a game in which the program did not follow it. */
  readonly inconsistency?: { readonly text: string; readonly lines: readonly string[] };
}

/** A line that got no answer. */
export interface FailureReport extends ShownGame {
  readonly kind: FailureKind;
  readonly message: string;
  /** Whether the rules forbid that line. */
  readonly isForbidden: boolean;
}

/** All that the referee has to say. */
export interface RefereeReport {
  readonly agrees: boolean;
  readonly games: number;
  readonly situations: number;
  readonly seed: number;
  readonly title: string;
  readonly readings: readonly (NamedRule & { readonly name: string; readonly ours: string })[];
  readonly exercised: readonly (NamedRule & { readonly times: number })[];
  readonly notExercised: readonly NamedRule[];
  readonly notChecked: readonly string[];
  readonly difference?: DifferenceReport;
  readonly failure?: FailureReport;
}

/** The report of a ruling. Each rule is worded as the program reads it. */
export function reportOf(protocol: Protocol, ruling: Ruling, seed: number): RefereeReport {
  const { games, situations, readings, exercised, difference, failure } = ruling;
  const named = (rule: string): NamedRule => ({
    rule,
    text: readings.find((reading) => reading.rule === rule)?.text ?? protocol.rules[rule] ?? rule,
  });
  const rules = Object.keys(protocol.rules).map(named);
  return {
    agrees: !difference && !failure,
    games,
    situations,
    seed,
    title: protocol.title,
    readings: readings.map((reading) => ({ ...reading, ours: protocol.rules[reading.rule] ?? "" })),
    exercised: rules
      .map((each) => ({ ...each, times: exercised.get(each.rule) ?? 0 }))
      .filter(({ times }) => times > 0),
    notExercised: rules.filter(({ rule }) => !exercised.has(rule)),
    notChecked: protocol.beyond,
    difference: difference && differenceReport(difference, named),
    failure: failure && {
      kind: failure.error.kind,
      message: failure.error.message,
      isForbidden: failure.steps.at(-1)?.isForbidden ?? false,
      ...shownGame(failure.steps),
    },
  };
}

function differenceReport(
  { trial, prelude, isRepeatable, inconsistency }: Difference,
  named: (rule: string) => NamedRule,
): DifferenceReport {
  const comparison = trial.lastStep.compare(trial.lastAnswer);
  const ofThisGame = prelude.length > 0 ? AFRESH : named(comparison.rule);
  return {
    ...comparison,
    ...(isRepeatable ? ofThisGame : REPEATABLE),
    expected: trial.lastStep.answer,
    actual: trial.lastAnswer,
    ...shownGame(trial.steps, prelude),
    inconsistency:
      inconsistency && ofThisGame !== AFRESH && isRepeatable
        ? { text: inconsistency.reading.text, lines: inconsistency.lines }
        : undefined,
  };
}

function shownGame(steps: readonly Step[], prelude: readonly string[] = []): ShownGame {
  return {
    lines: [...prelude, ...steps.map(({ line }) => line)],
    story: steps.map(({ story }) => story),
  };
}
