import { labelOf } from "../moldable/label.js";
import { Frame, wordsOf } from "./pause.js";
import type { Recording } from "./recording.js";
import type { Site } from "./site.js";
import type { Direction } from "./trace.js";

/** A line at which to stop. */
export interface Breakpoint {
  readonly file: string;
  readonly line: number;
  /** An expression that must be true there. */
  readonly condition?: string;
}

/** Sites by their numbers, each with the condition for stopping there. An empty one always holds. */
export type Traps = ReadonlyMap<number, string>;

/** Where a search led, if anywhere, and what the reader should know about that. */
export interface Finding {
  readonly step?: number;
  readonly note?: string;
}

/**
 * The traps for some breakpoints. One on a line without code takes the next line that has some.
 * Of a line's sites it takes the first, unless a later one knows more of its condition's names, as
 * the callback does in `items.map((item) => …)`.
 */
export function trapsFor(sites: readonly Site[], breakpoints: readonly Breakpoint[]): Traps {
  const traps = new Map<number, string>();
  for (const { file, line, condition = "" } of breakpoints) {
    const words = wordsOf(condition);
    const known = ({ names }: Site): number =>
      words.filter((word) => names.local.includes(word) || names.outer.includes(word)).length;
    const isExit = ({ kind }: Site): number => Number(kind !== "statement");
    const [best] = sites
      .filter((site) => site.file === file && site.line >= line)
      .sort(
        (a, b) =>
          a.line - b.line ||
          isExit(a) - isExit(b) ||
          known(b) - known(a) ||
          a.columns[0] - b.columns[0],
      );
    if (best) traps.set(sites.indexOf(best) + 1, condition.trim());
  }
  return traps;
}

/** The nearest step in one direction at which a trap springs. All conditions take one replay. */
export function search(
  recording: Recording,
  traps: Traps,
  from: number,
  direction: Direction,
): Finding {
  const { trace } = recording;
  const conditions = Array.from({ length: trace.sites.length + 1 }, (_, site) => traps.get(site));
  const conditionAt = (step: number): string | undefined => conditions[trace.siteNumberAt(step)];
  const isInRun = (step: number): boolean => step >= 0 && step < trace.length;

  let bound = from + direction;
  while (isInRun(bound) && conditionAt(bound) !== "") bound += direction;
  const [after, before] = direction > 0 ? [from, bound] : [bound, from];
  const candidateAfter = (step: number): number => {
    do step++;
    while (step < before && !conditionAt(step));
    return step;
  };

  let found = isInRun(bound) ? bound : undefined;
  let note: string | undefined;
  let candidate = candidateAfter(after);
  if (candidate >= before) return { step: found };
  recording.replay({
    visit(step, _site, evaluate, probe) {
      if (step < candidate || !evaluate) return candidate;
      const condition = conditionAt(step) as string;
      try {
        if (probe.aside(() => new Frame(trace.siteAt(step), evaluate).evaluate(condition)))
          found = step;
      } catch (error) {
        note ??= `The condition ${condition} threw ${probe.aside(() => labelOf(error))}`;
      }
      candidate = candidateAfter(step);
      return candidate >= before || (found === step && direction > 0) ? probe.stop() : candidate;
    },
  });
  return { step: found, note };
}
