// Which readings of the brief a program's answers bear out.
import type { Comparison, Protocol, Reading } from "./protocol.js";
import { Trial, type Transcript } from "./trial.js";

/** A way to read the whole brief: where it departs from ours, with one reading to a rule. */
export type Interpretation = readonly Reading[];

/** A wrong answer, and the interpretation under which it is judged. */
export interface Fault {
  readonly trial: Trial;
  readonly readings: Interpretation;
  /** The interpretations that the program may yet follow. What they explain is no fault. */
  readonly possible: readonly Interpretation[];
  /** A reading that would excuse the answer, and a game in which the program did not follow it. */
  readonly inconsistency?: { readonly reading: Reading; readonly lines: readonly string[] };
}

/** Every interpretation: ours first, and then by how far they depart from it. */
export function interpretationsOf({ readings }: Protocol): Interpretation[] {
  const all: Interpretation[] = [[]];
  for (const reading of readings) {
    const open = all.filter((chosen) => chosen.every(({ rule }) => rule !== reading.rule));
    all.push(...open.map((chosen) => [...chosen, reading]));
  }
  return all.sort((one, other) => one.length - other.length);
}

/** Whether every answer of some games is right under an interpretation. */
export function explains(
  protocol: Protocol,
  readings: Interpretation,
  transcripts: readonly Transcript[],
): boolean {
  return transcripts.every((each) => !Trial.of(each, protocol, readings).differs);
}

/** What to report when `last` differs under `held`, and no interpretation explains all games. */
export function faultIn(
  protocol: Protocol,
  held: Interpretation,
  earlier: readonly Transcript[],
  last: Trial,
): Fault {
  const all = interpretationsOf(protocol);
  const changesFrom = (other: Interpretation): Reading[] =>
    protocol.readings.filter((reading) => held.includes(reading) !== other.includes(reading));
  const [excuse] = all
    .filter((readings) => explains(protocol, readings, [last]))
    .sort((one, other) => changesFrom(one).length - changesFrom(other).length);
  const possible = all.filter((readings) => explains(protocol, readings, earlier));
  if (!excuse) return nearestFault(protocol, { trial: last, readings: held, possible });

  // The program reads a rule now one way and now another. The fault is where it departs from ours.
  const readings = held.filter((reading) => excuse.includes(reading));
  const firstAgainst = (other: Interpretation): Trial =>
    Trial.of(earlier.find((each) => !explains(protocol, other, [each])) ?? last, protocol, other);
  const trial = firstAgainst(readings);
  const followed = readings.length < held.length ? held : excuse;
  const reading = followed.find((each) => !readings.includes(each)) as Reading;
  const inconsistency = { reading, lines: firstAgainst(followed).lines };
  return { trial, readings, possible: [readings], inconsistency };
}

/** One answer may show both a reading and a fault, and then only the fault is to be named. */
function nearestFault(protocol: Protocol, found: Fault): Fault {
  const comparisonOf = ({ trial }: Fault): Comparison => trial.lastStep.compare(trial.lastAnswer);
  const isDisputed = (fault: Fault): boolean =>
    protocol.readings.some(({ rule }) => rule === comparisonOf(fault).rule);
  if (!isDisputed(found)) return found;
  const undisputed = found.possible
    .map((readings) => ({ ...found, readings, trial: Trial.of(found.trial, protocol, readings) }))
    .filter((fault) => fault.trial.steps.length === found.trial.steps.length && !isDisputed(fault));
  const errorsIn = (fault: Fault): number => comparisonOf(fault).details.length;
  const [nearest] = undisputed.sort((one, other) => errorsIn(one) - errorsIn(other));
  return nearest && errorsIn(nearest) <= errorsIn(found) ? nearest : found;
}
