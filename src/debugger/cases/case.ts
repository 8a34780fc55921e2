import type { Files, Program } from "../program.js";
import type { Navigation } from "../navigation.js";
import { applyPatch, type Patch } from "./patch.js";

/** The file that holds a case's failing example. */
const EXAMPLE = "main.ts";

/** One place on the way from a symptom to its cause. */
export interface Stop {
  readonly title: string;
  /** How to get here from the stop before, or for the first from the end of the run. */
  readonly navigations: readonly Navigation[];
  /** The watches, each with the value that it has here and that the text names. */
  readonly sees: Readonly<Record<string, string>>;
  /** The expression whose value the inspector opens, and the view to show. */
  readonly opens: readonly [expression: string, view?: string];
  /** Whether the object diagram is shown in front of that. */
  readonly showsObjects?: boolean;
  readonly text: string;
}

/** A worked problem. In its texts, code stands in backticks. */
export interface Case {
  /** Its part of the page's address. */
  readonly id: string;
  readonly title: string;
  readonly game: "Ludo" | "Tsuro";
  /** The technique that it teaches. */
  readonly technique: string;
  readonly patch: Patch;
  /** A program that passes on the real source. Its variable `game` has the board to look at. */
  readonly example: string;
  readonly symptom: string;
  readonly hypothesis: string;
  readonly stops: readonly Stop[];
  readonly cause: string;
  /** What to change, short of the very code. */
  readonly fix: string;
}

/** A case's example on the real source. */
export function correctProgram({ example }: Case, library: Files): Program {
  return { files: { ...library, [EXAMPLE]: example }, entry: EXAMPLE };
}

/** A case's example on the source with its fault. */
export function faultyProgram(aCase: Case, library: Files): Program {
  return correctProgram(aCase, {
    ...library,
    [aCase.patch.file]: applyPatch(aCase.patch, library),
  });
}

/** The programs that some cases run. */
export function programsOf(cases: readonly Case[], library: Files): Program[] {
  return cases.flatMap((aCase) => [correctProgram(aCase, library), faultyProgram(aCase, library)]);
}

/** All that leads from the end of the run to one of a case's stops. */
export function navigationsTo({ stops }: Pick<Case, "stops">, index: number): Navigation[] {
  return stops.slice(0, index + 1).flatMap(({ navigations }) => navigations);
}

/** A worked problem whose run is a recording, so that its fix is read and not tried. */
export interface RecordedCase extends Omit<Case, "game" | "patch" | "example"> {
  /** The code that mends the fault. */
  readonly right: string;
}
