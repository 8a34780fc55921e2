// How a game describes itself to the referee: the lines that are sent, and what they should bring.
import type { Variant } from "../games/definition.js";
import type { Random } from "../games/random.js";

/** How much of a game is checked: all its rules, or only placing and moving. */
export type Level = "game" | "moves";

/** The part of a game's definition that `boardglass referee` needs. */
export interface RefereeDefinition {
  /** The game's name in `games/catalogue.ts`. */
  readonly game: string;
  /** The page of the notebook whose table opens a link. */
  readonly page: string;
  /** The protocol for one variant. One that does not exist is refused with the cause. */
  protocol(variant: Variant, level: Level): Protocol;
}

/** Another way to read a rule that the brief leaves open. */
export interface Reading {
  /** The name of the rule that it replaces. */
  readonly rule: string;
  readonly name: string;
  /** The rule as it is read this way. */
  readonly text: string;
}

/** The lines of one variant of a game, at one level. A game is a list of lines. */
export interface Protocol {
  /** What is checked, such as "Ludo, course rules, 4 players". */
  readonly title: string;
  /** Every rule in words, by its name. */
  readonly rules: Readonly<Record<string, string>>;
  /** The other readings that a program may follow. */
  readonly readings: readonly Reading[];
  /** What the lines cannot show, in words. */
  readonly beyond: readonly string[];
  /** The first step of a game, unless the line begins none. */
  begin(line: string, readings: readonly Reading[]): Step | undefined;
  /** A line that begins a game. */
  randomBeginning(random: Random): string;
  /** Short games that each end where a rule applies, the plainest first. */
  situations(readings: readonly Reading[]): Iterable<readonly string[]>;
  /** Games that may show the same fault more plainly. None may lead back to this one. */
  simpler(steps: readonly Step[]): Iterable<readonly string[]>;
}

/** One line as our engine plays it, and how the game stands afterwards. It never changes. */
export interface Step {
  readonly line: string;
  /** What the line does, in a few words. */
  readonly story: string;
  /** The right answer. */
  readonly answer: string;
  /** The names of the rules that the line puts to the test. */
  readonly rules: readonly string[];
  /** Whether the rules forbid the line, so that it changes nothing. */
  readonly isForbidden: boolean;
  readonly isOver: boolean;
  /** The step that a further line makes, unless that line is never sent in this position. */
  next(line: string): Step | undefined;
  /** A line to go on with. Now and then it is a forbidden one. */
  randomLine(random: Random): string;
  /** A program's words in the spelling of `answer`. What is no answer is refused with the cause. */
  read(words: readonly string[]): string;
  /** What is wrong with another answer. */
  compare(answer: string): Comparison;
  /** The record of the position in which the line was sent. */
  record(): object;
  /** The move that the line tries, as the game's table previews it. */
  preview?(): object | undefined;
}

/** A wrong answer beside the right one. */
export interface Comparison {
  /** The name of the rule that the answer breaks. */
  readonly rule: string;
  /** A sentence for each part of the answer that is wrong. */
  readonly details: readonly string[];
  /** The right board and the program's, as text of at most 38 columns each. */
  readonly boards: { readonly expected: string; readonly actual: string };
}

/** The steps of a game, up to the first line that is never sent where it stands. */
export function stepsOf(
  protocol: Protocol,
  lines: readonly string[],
  readings: readonly Reading[],
): Step[] {
  const steps: Step[] = [];
  for (const line of lines) {
    const step = steps.length > 0 ? steps.at(-1)?.next(line) : protocol.begin(line, readings);
    if (!step) break;
    steps.push(step);
  }
  return steps;
}

/** So many lines are sent once a game is over. */
const LINES_AFTER_THE_END = 2;

/** No game between random players comes near this, but another reading might never end. */
const MAX_LINES = 20_000;

/** A whole game of random lines, and a few more after its end. */
export function randomGame(
  protocol: Protocol,
  readings: readonly Reading[],
  random: Random,
): Step[] {
  const steps: Step[] = [];
  let step = protocol.begin(protocol.randomBeginning(random), readings);
  while (step && steps.length < MAX_LINES) {
    steps.push(step);
    if (steps.at(-1 - LINES_AFTER_THE_END)?.isOver) break;
    step = step.next(step.randomLine(random));
  }
  return steps;
}

/** The lines of some steps. */
export function linesOf(steps: readonly Step[]): string[] {
  return steps.map(({ line }) => line);
}
