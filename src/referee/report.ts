// A ruling as plain data: what `--json` prints, and what the text is made from.
import { GENERAL_RULES, type Difference } from "./difference.js";
import type { FailureKind } from "./program.js";
import type { Comparison, Protocol } from "./protocol.js";
import type { RefereeOptions, Ruling } from "./referee.js";
import type { Trial } from "./trial.js";

/** A rule, by its name and in words. */
export interface NamedRule {
  readonly rule: string;
  readonly text: string;
}

/** What was found about one rule. */
export interface RuleVerdict extends NamedRule {
  readonly verdict: "kept" | "broken" | "notReached" | "skipped";
  /** How many lines put it to the test, and found it kept. */
  readonly times: number;
}

/** Where a student goes from a fault. */
export interface FollowUp {
  readonly link?: string;
  readonly file?: string;
  readonly debug?: string;
}

/** A game that ends where something went wrong. */
export interface ShownGame extends FollowUp {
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
  /** The rules that the check went on without. */
  readonly leftOut: readonly string[];
  /** Whether the check had to end early. */
  readonly endsCheck: boolean;
}

/** All that the referee has to say. */
export interface RefereeReport {
  readonly agrees: boolean;
  readonly games: number;
  readonly situations: number;
  readonly seed: number;
  readonly title: string;
  readonly readings: readonly (NamedRule & { readonly name: string; readonly ours: string })[];
  readonly rules: readonly RuleVerdict[];
  readonly exercised: readonly (NamedRule & { readonly times: number })[];
  readonly notExercised: readonly NamedRule[];
  readonly notChecked: readonly string[];
  readonly differences: readonly DifferenceReport[];
  /** The flags for the board that the answers suggest, if that is not the one that was checked. */
  readonly suggestedFlags?: string;
  readonly failure?: FailureReport;
}

/** The report of a ruling. Each rule is worded as the program reads it. */
export function reportOf(
  protocol: Protocol,
  ruling: Ruling,
  { seed, skip = [] }: RefereeOptions,
): RefereeReport {
  const { games, situations, readings, exercised, differences, otherBoard, failure } = ruling;
  const texts = { ...protocol.rules, ...GENERAL_RULES };
  const named = (rule: string): NamedRule => ({
    rule,
    text: readings.find((reading) => reading.rule === rule)?.text ?? texts[rule] ?? rule,
  });
  const broken = differences.map(({ rule }) => rule);
  const verdictOn = (rule: string): RuleVerdict["verdict"] => {
    if (broken.includes(rule)) return "broken";
    if (skip.includes(rule)) return "skipped";
    return exercised.has(rule) && !ruling.doubted.has(rule) ? "kept" : "notReached";
  };
  const rules = [...new Set([...Object.keys(protocol.rules), ...broken, ...skip])].map((rule) => ({
    ...named(rule),
    verdict: verdictOn(rule),
    times: exercised.get(rule) ?? 0,
  }));
  const whose = (wanted: string): RuleVerdict[] =>
    rules.filter(({ verdict }) => verdict === wanted);
  return {
    agrees: differences.length === 0 && !failure,
    games,
    situations,
    seed,
    title: protocol.title,
    readings: readings.map((reading) => ({ ...reading, ours: protocol.rules[reading.rule] ?? "" })),
    rules,
    exercised: whose("kept").map(({ rule, text, times }) => ({ rule, text, times })),
    notExercised: whose("notReached").map(({ rule }) => named(rule)),
    notChecked: protocol.beyond,
    differences: differences.map((each) => ({ ...named(each.rule), ...differenceReport(each) })),
    suggestedFlags: otherBoard?.flags,
    failure: failure && {
      kind: failure.error.kind,
      message: failure.error.message,
      isForbidden: failure.trial.lastStep.isForbidden,
      leftOut: failure.leftOut,
      endsCheck: failure.endsCheck,
      ...shownGame(failure.trial),
    },
  };
}

function differenceReport({
  trial,
  prelude,
  inconsistency,
}: Difference): Omit<DifferenceReport, keyof NamedRule> {
  return {
    ...trial.lastStep.compare(trial.lastAnswer),
    expected: trial.lastStep.answer,
    actual: trial.lastAnswer,
    ...shownGame(trial, prelude),
    inconsistency: inconsistency && {
      text: inconsistency.reading.text,
      lines: inconsistency.lines,
    },
  };
}

function shownGame({ steps, lines, excused }: Trial, prelude: readonly string[] = []): ShownGame {
  const aside = (rule?: string): string => (rule ? ` (your game departs from ${rule})` : "");
  return {
    lines: [...prelude, ...lines],
    story: steps.map(({ story }, index) => story + aside(excused.get(index))),
  };
}
