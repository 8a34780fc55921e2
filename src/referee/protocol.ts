// How a game describes itself to the referee: the lines that are sent, and what they should bring.
import type { Variant } from "../games/definition.js";
import type { Random } from "../games/random.js";

/** The form of a game that a student has built. Only Ludo has other dimensions than a size. */
export type Build = Variant & Partial<Record<"ring" | "lap" | "goal" | "tokens", number>>;

/** The part of a game's definition that `boardglass referee` needs. */
export interface RefereeDefinition {
  /** The game's name in `games/catalogue.ts`. */
  readonly game: string;
  /** The page of the notebook whose table opens a link. */
  readonly page: string;
  /** The levels, each with the folder in `templates` that has its adapters. `game` is the whole game. */
  readonly levels: Readonly<Record<string, string>>;
  /** The protocol of a level for one form of the game. One that does not exist is refused with the cause. */
  protocol(build: Build, level: string): Protocol;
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
  /** The rules that no game gets by without. Their lines are sent even if they are skipped. */
  readonly unavoidable: readonly string[];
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
  /** Measures a program's board, and tells if it is another than ours. */
  measure?(ask: (line: string) => Promise<string>): Promise<OtherBoard | undefined>;
}

/** The board that a program's answers suggest. */
export interface OtherBoard {
  /** The flags that describe it. */
  readonly flags: string;
  /** The rules that cannot be judged without those flags. */
  readonly rules: readonly string[];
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
  /** Those of `rules` that it tests only weakly, as a common fault brings the right answer too. */
  readonly weaklyTested?: readonly string[];
  /** Whether the rules forbid the line, so that it changes nothing. */
  readonly isForbidden: boolean;
  readonly isOver: boolean;
  /** The step that a further line makes, unless that line is never sent in this position. */
  next(line: string): Step | undefined;
  /** A line to go on with. Now and then it is a forbidden one. */
  randomLine(random: Random): string;
  /** A program's words in the spelling of `answer`. What is no answer is refused with the cause. */
  read(words: readonly string[]): string;
  /** The rules that are to blame for another answer. */
  blame(answer: string): Blame;
  /** This step as if another answer were right, unless our game cannot stand as that says. */
  adopt?(answer: string): Step | undefined;
  /** How another answer differs. */
  compare(answer: string): Comparison;
  /** The record of the position in which the line was sent. */
  record?(): object;
  /** The move that the line tries, as the game's table previews it. */
  preview?(): object | undefined;
}

/** What an answer that is not ours says about the rules. */
export interface Blame {
  /** Each rule whose breach alone could bring it, the likeliest first. With none, it is right too. */
  readonly suspects: readonly string[];
  /** The rules that it keeps all the same. */
  readonly kept?: readonly string[];
  /** The rules that it may break besides, as it is wrong in more than the suspects explain. */
  readonly doubted?: readonly string[];
}

/** A wrong answer beside the right one. */
export interface Comparison {
  /** A sentence for each part of the answer that is wrong. */
  readonly details: readonly string[];
  /** The right board and the program's, as text of at most 38 columns each. */
  readonly boards: { readonly expected: string; readonly actual: string };
}

/** The lines of some steps. */
export function linesOf(steps: readonly Step[]): string[] {
  return steps.map(({ line }) => line);
}

/** Some rules if something holds, and otherwise none. It is for spreading into a list. */
export function when<Rule extends string>(holds: unknown, ...rules: Rule[]): Rule[] {
  return holds ? rules : [];
}
