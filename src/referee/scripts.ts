// The two ways to choose a game's lines: from a list, and by chance.
import type { Random } from "../games/random.js";
import type { Protocol, Reading, Step } from "./protocol.js";
import type { Script } from "./trial.js";

/** Whether a line is not to be sent. */
export type Avoids = (step: Step) => boolean;

/** So many lines are sent once a game is over. */
const LINES_AFTER_THE_END = 2;

/** No game between random players comes near this, but another reading might never end. */
const MAX_LINES = 20_000;

/** A game that has avoided or excused so many lines may be unable to end, and is given up. */
const MAX_DETOURS = 100;

/** Some lines. Of those to avoid, a forbidden one is left out, and any other ends the game. */
export function fromList(lines: readonly string[], avoids: Avoids = () => false): Script {
  let index = 0;
  return (trial) => {
    while (index < lines.length) {
      const step = trial.stepFor(lines[index++] as string);
      if (!step || !avoids(step)) return step;
      if (!step.isForbidden) break;
    }
    return undefined;
  };
}

/** A whole game of random lines, and a few more after its end. */
export function atRandom(random: Random, avoids: Avoids): Script {
  let avoided = 0;
  return (trial) => {
    const { steps, standing, excused, terms } = trial;
    while (!hasEnded(steps) && avoided + excused.size < MAX_DETOURS) {
      const line = standing?.randomLine(random) ?? terms.protocol.randomBeginning(random);
      const step = trial.stepFor(line);
      if (!step || !avoids(step)) return step;
      avoided++;
    }
    return undefined;
  };
}

/** A random game as our engine plays it alone. */
export function randomGame(
  protocol: Protocol,
  readings: readonly Reading[],
  random: Random,
): Step[] {
  const steps: Step[] = [];
  let step = protocol.begin(protocol.randomBeginning(random), readings);
  while (step && !hasEnded(steps)) {
    steps.push(step);
    step = step.next(step.randomLine(random));
  }
  return steps;
}

function hasEnded(steps: readonly Step[]): boolean {
  return steps.length >= MAX_LINES || steps.at(-1 - LINES_AFTER_THE_END)?.isOver === true;
}
