import { classic, course, type Rules } from "../../../games/ludo/rules.js";
import type { Placing } from "../../../games/ludo/set-up.js";

/** A position that shows one rule at work. A is to move. */
export interface Situation {
  readonly placing: Placing;
  /** The roll at which the rule shows. */
  readonly roll: number;
  /** Rule sets to compare, by name. The course's rules serve if there are none. */
  readonly readings?: Record<string, Rules>;
}

const BOTH = { course: course(), classic: classic() };

/** The situations of the chapter on the rules. */
export const SITUATIONS = {
  entering: { placing: { A: [7] }, roll: 6, readings: BOTH },
  startBlocked: { placing: { A: [0] }, roll: 6 },
  ownToken: { placing: { A: [2, 5] }, roll: 3 },
  capturing: {
    placing: { A: [11], B: [5] },
    roll: 4,
    readings: { corner: course(), "start square": course({ capturedTo: "start" }) },
  },
  capturingWithSix: { placing: { A: [9, 30], B: [5] }, roll: 6 },
  safeSquare: { placing: { A: [7], B: [0] }, roll: 3, readings: BOTH },
  exactRoll: { placing: { A: [38, 41] }, roll: 2 },
  inGoal: { placing: { A: [40, 20] }, roll: 1, readings: BOTH },
} satisfies Record<string, Situation>;
