import { linesOf, type Protocol, type Step } from "./protocol.js";

/** Counted in lines and not in seconds, so that a seed gives the same game on any machine. */
const MAX_LINES_TRIED = 40_000;

/** A round of turns is about this long, so runs of every length up to it are left out. */
const SHORT_RUN = 8;

/**
 * A short and plain game with a fault, made from a longer one. `failingPart` plays some lines, and
 * returns the game up to the fault if they show one.
 */
export async function shrink<Failing extends { readonly steps: readonly Step[] }>(
  protocol: Protocol,
  failing: Failing,
  failingPart: (lines: readonly string[]) => Promise<Failing | undefined>,
): Promise<Failing> {
  const tried = new Set([String(linesOf(failing.steps))]);
  let linesLeft = MAX_LINES_TRIED;

  async function improve(steps: readonly Step[]): Promise<Failing | undefined> {
    for (const lines of candidates(protocol, steps)) {
      if (tried.has(String(lines))) continue;
      tried.add(String(lines));
      linesLeft -= lines.length;
      if (linesLeft < 0) return undefined;
      const found = await failingPart(lines);
      if (found) return found;
    }
    return undefined;
  }

  let best = failing;
  for (let better; (better = await improve(best.steps));) best = better;
  return best;
}

/** The first line begins the game and the last shows the fault, so those two always stay. */
function* candidates(protocol: Protocol, steps: readonly Step[]): Iterable<readonly string[]> {
  yield linesOf(steps.filter((step) => !step.isForbidden || step === steps.at(-1)));
  yield* protocol.simpler(steps);
  const lines = linesOf(steps);
  for (let run = lines.length - 2; run > 0; run = run > 2 * SHORT_RUN ? run >> 1 : run - 1) {
    const stride = run > SHORT_RUN ? run : 1;
    for (let from = 1; from + run < lines.length; from += stride) {
      yield lines.toSpliced(from, run);
    }
  }
}
