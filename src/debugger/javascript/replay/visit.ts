// What the diagrams need of a JavaScript run: its frames at many steps.
import type { Visitor } from "../../values.js";
import { FrameCollector, type Frame } from "./frame.js";
import type { Recording } from "../recording.js";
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
  const collector = new FrameCollector(trace, [...stacks.values()].flat());
  let failure: { readonly error: unknown } | undefined;
  recording.replay({
    visit(now, _site, evaluate, probe) {
      const [next, stack] = [collector.pass(now, evaluate), stacks.get(now)];
      const frames = stack && collector.framesAt(stack, now, probe);
      try {
        if (frames) probe.runUntraced(() => look(now, frames));
      } catch (error) {
        // Thrown from here, it would be the program's to catch.
        failure = { error };
        probe.stop();
      }
      return next ?? probe.stop();
    },
  });
  if (failure) throw failure.error;
}
