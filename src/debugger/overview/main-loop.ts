// Which of a run's loops is the one whose rounds a player would call turns.
import { sumOf } from "../../moldable/collections.js";
import { countBefore, type Timed } from "../count-before.js";
import { LIBRARY } from "../program.js";
import type { Recorded } from "../recorded.js";
import { THROW, type Site } from "../site.js";
import type { Trace } from "../trace.js";
import { repetitionsIn, type Loop, type Stretch } from "./loops.js";

/** An inner loop holds the turns if it runs this share of the code that the loop around it runs. */
const MOST_OF_THE_CODE = 0.6;
/** So does one that runs this share, if it seems to be a whole game. */
const MUCH_OF_THE_CODE = 0.2;
/** The share of rounds that print, in a loop of which we say that it prints. */
const MOST_ROUNDS = 0.7;
/** A loop over the players has at least so many rounds for each of the loop around it. */
const FEWEST_PLAYERS = 1.5;
/** A function that is called less often is not taken for a turn. */
const FEWEST_CALLS = 4;
const FEWEST_SHORT_ROUNDS = 3;
/** A loop with more rounds is not taken for one over whole games. */
const MOST_GAMES = 4;
/** Among functions that each turn calls once, the name tells the turn from one that set-up uses too. */
const [PLAYS, DRAWS] = [/(\bt|T)urn[^.\s]*$/, /(render|print|draw|display|show)[^.\s]*$/i];

/** A loop, with how many different places of the program it repeats. */
interface Candidate extends Loop {
  readonly code: number;
}

/**
 * The main loop is the one that repeats the most code. Steps would mislead, as most of them draw the
 * board. If nearly all of that code is in a loop inside it, such as one over the players, that is taken.
 */
export function mainLoopOf({ trace, output, beginning }: Recorded): Loop | undefined {
  const { loops, samples } = repetitionsIn(trace);
  const isPrinting = ({ rounds }: Loop): boolean =>
    rounds.filter((round) => countIn(output, round) > 0).length >= MOST_ROUNDS * rounds.length;
  const ranked = (some: readonly Loop[]): Candidate[] =>
    some
      .filter(({ rounds }) => rounds.length > 1)
      .map(({ head, firstLine, rounds }) => {
        const code = sumOf(rounds, (round) => countIn(samples, round));
        return { head, firstLine, rounds, code };
      })
      .sort((a, b) => b.code - a.code || stepsIn(b) - stepsIn(a));

  // Our own games run loops while they are imported, such as the one that makes Tsuro's deck.
  const isOfImport = ({ head, rounds }: Loop): boolean =>
    head.file.startsWith(LIBRARY) && (rounds[0]?.step ?? 0) < beginning;
  const candidates = ranked(loops.filter((loop) => !isOfImport(loop)));
  const holdsMostCode = (loop?: Candidate): boolean => 2 * (loop?.code ?? 0) > samples.length;
  let [main] = candidates;
  if (!holdsMostCode(main)) {
    const calls = ranked(repeatedCalls(trace).filter(isPrinting)).filter(holdsMostCode);
    const called =
      calls.find(({ head }) => PLAYS.test(head.owner)) ??
      calls.find(({ head }) => !DRAWS.test(head.owner)) ??
      calls[0];
    if (called) return called;
  }
  // The set-up can outweigh a short game, which then is the loop that prints as the run ends.
  const isShortGame = (loop: Candidate): boolean =>
    loop.rounds.length >= FEWEST_SHORT_ROUNDS &&
    isPrinting(loop) &&
    !DRAWS.test(loop.head.owner) &&
    trace.length - (loop.rounds.at(-1)?.end ?? 0) < stepsIn(loop);
  if (main && !holdsMostCode(main) && 2 * stepsIn(main) < trace.length)
    main = candidates.find(isShortGame);
  if (!main) return undefined;
  for (const inner of candidates) {
    const holdsTheTurns: boolean =
      inner.code >= MOST_OF_THE_CODE * main.code &&
      inner.rounds.length >= FEWEST_PLAYERS * main.rounds.length &&
      (isPrinting(inner) || !isPrinting(main));
    if (holdsTheTurns || (isPrinting(inner) && isPlayedAgain(inner, main))) main = inner;
  }
  return main;
}

/** Each round of a loop that asks "Play again?" sets up a game. Unlike a board's rows, games differ in length. */
function isPlayedAgain(game: Candidate, around: Candidate): boolean {
  const lengths = around.rounds.map((round) => countIn(game.rounds, round)).filter(Boolean);
  return (
    around.rounds.length <= MOST_GAMES &&
    game.code >= MUCH_OF_THE_CODE * around.code &&
    game.rounds.length >= FEWEST_SHORT_ROUNDS * around.rounds.length &&
    !DRAWS.test(game.head.owner) &&
    new Set(lengths).size > 1
  );
}

/** Some games have no loop: each turn calls the next, or sets a timer for it. A round is then a call. */
function repeatedCalls(trace: Trace): Loop[] {
  const starts = new Map<Site, number[]>();
  for (let step = 0; step < trace.length; step++) {
    if (!trace.beginsFrame(step) || trace.siteNumberAt(step) === THROW) continue;
    const site = trace.siteAt(step);
    if (site.kind === "resume") continue;
    if (!starts.has(site)) starts.set(site, []);
    starts.get(site)?.push(step);
  }
  const often = [...starts].filter(([, steps]) => steps.length >= FEWEST_CALLS);
  // Whatever else a turn calls recurs as often, but comes later and lies deeper.
  const depthOf = ([, [first = 0]]: (typeof often)[number]): number => trace.depthAt(first);
  const isUnlooped = ([, steps]: (typeof often)[number]): boolean =>
    steps.slice(1).every((step, index) => followsOn(trace, steps[index] as number, step));
  return often
    .filter(isUnlooped)
    .sort((a, b) => depthOf(a) - depthOf(b))
    .map(([head, steps]) => ({
      head,
      firstLine: head.line,
      rounds: stretchesFrom(steps, trace.length),
    }));
}

/** Whether a call comes from within the one before, or from the event loop once that is over. */
function followsOn(trace: Trace, earlier: number, call: number): boolean {
  const [depth, thread] = [trace.depthAt(earlier), trace.threadAt(earlier)];
  let isOver = false;
  // Looking past the call for the end of the earlier one would read the run once for each turn.
  for (let step = earlier + 1; step <= call; step++) {
    isOver ||= trace.depthAt(step) < depth && trace.threadAt(step) === thread;
    if (isOver && trace.depthAt(step) === 1 && trace.beginsFrame(step)) return true;
  }
  return !isOver;
}

/** From each of some steps to the next, and from the last to an end. */
export function stretchesFrom(steps: readonly number[], end: number): Stretch[] {
  return steps.map((step, index) => ({ step, end: steps[index + 1] ?? end }));
}

function stepsIn({ rounds }: Loop): number {
  return sumOf(rounds, ({ step, end }) => end - step);
}

/** How many of some steps, which are in order, lie in a stretch. */
function countIn(steps: readonly Timed[], { step, end }: Stretch): number {
  return countBefore(steps, end) - countBefore(steps, step);
}
