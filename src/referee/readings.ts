// Which readings of the brief a program's answers bear out.
import type { Protocol, Reading } from "./protocol.js";
import { Trial, type Terms, type Transcript } from "./trial.js";

/** A way to read the whole brief: where it departs from ours, with one reading to a rule. */
export type Interpretation = readonly Reading[];

/** A wrong answer, and the interpretation under which it is judged. */
export interface Fault {
  readonly trial: Trial;
  readonly readings: Interpretation;
  /** Whether the program may yet follow another interpretation. What that explains is no fault. */
  readonly isPossible: (readings: Interpretation) => boolean;
  /** A reading that would excuse the answer, and a game in which the program did not follow it. */
  readonly inconsistency?: { readonly reading: Reading; readonly lines: readonly string[] };
}

/**
 * Every interpretation: ours first, and then by how far they depart from it. A rule that is
 * waived stays as it is read now.
 */
export function interpretationsOf({ protocol, readings, waived }: Terms): Interpretation[] {
  const all: Interpretation[] = [readings.filter(({ rule }) => waived.has(rule))];
  for (const reading of protocol.readings.filter(({ rule }) => !waived.has(rule))) {
    const open = all.filter((chosen) => chosen.every(({ rule }) => rule !== reading.rule));
    all.push(...open.map((chosen) => [...chosen, reading]));
  }
  return all.sort((one, other) => one.length - other.length);
}

/** Whether some games have no wrong answer under some terms. */
export function fits(terms: Terms, transcripts: readonly Transcript[]): boolean {
  return transcripts.every((each) => !Trial.of(each, terms).differs);
}

/** Whether a game is no fault under some terms, up to and including its last answer. */
export function excuses(terms: Terms, transcript: Transcript): boolean {
  const trial = Trial.of(transcript, terms);
  return !trial.differs && trial.answers.length === transcript.answers.length;
}

/** The interpretation under which neither a game that differs nor any before it has a fault. */
export function readingsFor(
  terms: Terms,
  earlier: readonly Transcript[],
  last: Transcript,
): Interpretation | undefined {
  return interpretationsOf(terms).find(
    (readings) => excuses({ ...terms, readings }, last) && fits({ ...terms, readings }, earlier),
  );
}

/** What to report when `last` differs, and no interpretation explains all games. */
export function faultIn(terms: Terms, earlier: readonly Transcript[], last: Trial): Fault {
  const { protocol, readings: held } = terms;
  const under = (readings: Interpretation): Terms => ({ ...terms, readings });
  const all = interpretationsOf(terms);
  const changesFrom = (other: Interpretation): Reading[] =>
    protocol.readings.filter((reading) => held.includes(reading) !== other.includes(reading));
  const [excuse] = all
    .filter((readings) => excuses(under(readings), last))
    .sort((one, other) => changesFrom(one).length - changesFrom(other).length);
  if (!excuse) {
    const isPossible = memoized((readings) => fits(under(readings), earlier));
    return nearestFault(terms, { trial: last, readings: held, isPossible });
  }

  // The program reads a rule now one way and now another. The fault is where it departs from ours.
  const readings = held.filter((reading) => excuse.includes(reading));
  const firstAgainst = (other: Interpretation): Trial =>
    Trial.of(earlier.find((each) => !fits(under(other), [each])) ?? last, under(other));
  const trial = firstAgainst(readings);
  if (!trial.differs) return { trial: last, readings: held, isPossible: () => false };
  const followed = readings.length < held.length ? held : excuse;
  const reading = followed.find((each) => !readings.includes(each)) as Reading;
  const inconsistency = { reading, lines: firstAgainst(followed).lines };
  return { trial, readings, isPossible: () => false, inconsistency };
}

/** One answer may show both a reading and a fault, and then only the fault is to be named. */
function nearestFault(terms: Terms, found: Fault): Fault {
  const isDisputed = ({ trial }: Fault): boolean => hasReadings(terms.protocol, trial.suspects[0]);
  const errorsIn = ({ trial }: Fault): number =>
    trial.lastStep.compare(trial.lastAnswer).details.length;
  if (!isDisputed(found)) return found;
  const nearest = interpretationsOf(terms)
    .map((readings) => ({
      ...found,
      readings,
      trial: Trial.of(found.trial, { ...terms, readings }),
    }))
    .filter((fault) => fault.trial.steps.length === found.trial.steps.length && !isDisputed(fault))
    .sort((one, other) => errorsIn(one) - errorsIn(other))
    .find(({ readings }) => found.isPossible(readings));
  return nearest && errorsIn(nearest) <= errorsIn(found) ? nearest : found;
}

function hasReadings({ readings }: Protocol, name: string | undefined): boolean {
  return readings.some(({ rule }) => rule === name);
}

/** Judging all games again takes long, and shrinking asks about the same readings many times. */
function memoized(holds: Fault["isPossible"]): Fault["isPossible"] {
  const known = new Map<string, boolean>();
  return (readings) => {
    const key = String(readings.map(({ name }) => name));
    if (!known.has(key)) known.set(key, holds(readings));
    return known.get(key) === true;
  };
}
