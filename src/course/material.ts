import type { Case } from "../debugger/cases/case.js";
import type { Exercise } from "./exercises/exercise.js";
import type { LabDefinition } from "./lab/definition.js";

/** What the course teaches with one game. */
export interface Material<Game> {
  /** The game's name in `games/catalogue.ts`. */
  readonly game: string;
  /** Its exercises, in the order of the course. */
  readonly exercises?: readonly Exercise[];
  /** Its worked debugging problems, in the order in which they teach. */
  readonly cases?: readonly Case[];
  /** What the strategy lab does with it. By default: win rates and lengths, and no heat map. */
  readonly lab?: Partial<LabDefinition<Game>>;
}
