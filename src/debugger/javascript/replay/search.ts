import { labelOf } from "../../../moldable/label.js";
import type { Candidate } from "../../breakpoints.js";
import type { Destination } from "../../trace.js";
import { Frame } from "./frame.js";
import type { Recording } from "../recording.js";

/** The first or the last of some steps at which its condition holds. All take one replay. */
export function findWhere(
  recording: Recording,
  candidates: Iterable<Candidate>,
  which: "first" | "last",
): Destination {
  const { trace } = recording;
  const remaining = candidates[Symbol.iterator]();
  let next = remaining.next();
  let found: number | undefined;
  let note: string | undefined;
  if (next.done) return {};
  recording.replay({
    visit(step, _site, evaluate, probe) {
      const { step: wanted, condition } = next.value as Candidate;
      if (step < wanted || !evaluate) return wanted;
      try {
        if (probe.runUntraced(() => new Frame(trace.siteAt(step), evaluate).evaluate(condition)))
          found = step;
      } catch (error) {
        note ??= `The condition ${condition} threw ${probe.runUntraced(() => labelOf(error))}`;
      }
      next = remaining.next();
      return next.done || (found === step && which === "first") ? probe.stop() : next.value.step;
    },
  });
  return { step: found, note };
}
