// What the diagrams need of a JavaScript run: its frames at many steps.
import type { Visitor } from "../../values.js";
import { Frame } from "./pause.js";
import type { Recording } from "../recording.js";
import type { Evaluate } from "../run/probe.js";
import { withValueReader } from "./value-reader.js";

/** Shows a visitor so many of the innermost frames at each of some steps, which must be in order. */
export function visit(
  recording: Recording,
  steps: readonly number[],
  frameCount: number,
  visitor: Visitor,
): void {
  if (steps.length === 0) return;
  withValueReader(recording, (reader) =>
    replayAt(recording, steps, frameCount, (step, frames) =>
      visitor(step, frames, reader.standAt(frames)),
    ),
  );
}

function replayAt(
  recording: Recording,
  steps: readonly number[],
  frameCount: number,
  look: (step: number, frames: readonly Frame[]) => void,
): void {
  const { trace } = recording;
  const stacks = new Map(
    steps.map((step) => [step, frameCount > 1 ? trace.stackAt(step).slice(0, frameCount) : [step]]),
  );
  const anchors = [...stacks.values()].flat().map((step) => trace.anchorOf(step));
  const wanted = [...new Set([...anchors, ...steps])].sort((a, b) => b - a);
  const scopes = new Map<number, Evaluate | undefined>();
  let failure: { readonly error: unknown } | undefined;
  recording.replay({
    visit(now, _site, evaluate, probe) {
      if (now === wanted.at(-1)) scopes.set(wanted.pop() as number, evaluate);
      const frames = stacks.get(now)?.map((each) => {
        const thrown = each === now && trace.isThrow(now) ? probe.thrown : undefined;
        return new Frame(trace.siteAt(each), scopes.get(trace.anchorOf(each)) as Evaluate, thrown);
      });
      try {
        if (frames) probe.runUntraced(() => look(now, frames));
      } catch (error) {
        // Thrown from here, it would be the program's to catch.
        failure = { error };
        probe.stop();
      }
      return wanted.at(-1) ?? probe.stop();
    },
  });
  if (failure) throw failure.error;
}
