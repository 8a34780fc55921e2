// A run, divided into turns.
import { resolveBreakpoints } from "../breakpoints.js";
import type { Recorded, TestResult } from "../recorded.js";
import type { Site } from "../site.js";
import { repetitionsIn, type Stretch } from "./loops.js";
import { mainLoopOf, stretchesFrom } from "./main-loop.js";

/** One round of the main loop, or one test. */
export interface Turn extends Stretch {
  /** The name of the test. */
  readonly title?: string;
}

/** A line at which a turn begins. A method's first line stands for the method. */
export interface TurnStart {
  readonly file: string;
  readonly line: number;
}

/** The turns of a run, and where they begin, unless they are tests or there are none. */
export interface Turns extends Partial<TurnStart> {
  readonly list: readonly Turn[];
}

/** The turns that begin at a chosen line, or else the tests, or else the rounds of the main loop. */
export function turnsOf(recording: Recorded, chosen?: TurnStart): Turns {
  if (chosen) return turnsFrom(chosen, recording);
  if (recording.tests?.length) return { list: testsOf(recording.tests, recording.trace.length) };
  const loop = mainLoopOf(recording);
  return loop ? { file: loop.head.file, line: loop.head.line, list: loop.rounds } : { list: [] };
}

function testsOf(tests: readonly TestResult[], end: number): Turn[] {
  const ran = tests.filter(({ status }) => status !== "skipped").sort((a, b) => a.step - b.step);
  return ran
    .map(({ name, step }, index) => ({ title: name, step, end: ran[index + 1]?.step ?? end }))
    .filter((turn) => turn.step < turn.end);
}

function turnsFrom({ file, line: chosenLine }: TurnStart, recording: Recorded): Turns {
  const { trace } = recording;
  const isChosen = resolveBreakpoints(trace.sites, [{ file, line: chosenLine }]).map(
    (condition) => condition !== undefined,
  );
  const line = (trace.sites[isChosen.indexOf(true) - 1] as Site | undefined)?.line ?? chosenLine;
  const { loops } = repetitionsIn(trace);
  const loop = loops.find(
    ({ head, firstLine }) => head.file === file && (head.line === line || firstLine === line),
  );
  if (loop) return { file, line, list: loop.rounds };

  const steps: number[] = [];
  for (let step = 0; step < trace.length; step++)
    if (isChosen[trace.siteNumberAt(step)]) steps.push(step);
  // What follows the game is not part of its last turn.
  const last = steps.at(-1) ?? 0;
  const around = mainLoopOf(recording)?.rounds.findLast(({ step }) => step <= last);
  const end = around && around.end > last ? around.end : trace.length;
  return { file, line, list: stretchesFrom(steps, end) };
}
