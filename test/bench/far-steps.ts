import { stepTo } from "../../dist/lib/debugger/paths.js";
import { report } from "./measure.js";

/** Of a race game. Jumps between the two ends are the longest that there are. */
export function reportFarSteps(session) {
  const steps = session.recording.trace.length;
  const request = { panes: [{ path: [] }, { path: [stepTo("ring")] }], watches: ["tokens.size()"] };
  const shown = Array.from({ length: 60 }, (_, index) => {
    const step = index % 2 ? steps - 1 - 997 * index : 5000 + 997 * index;
    const before = performance.now();
    session.stackAt(step);
    session.snapshot({ step, frame: 0 }, request);
    return performance.now() - before;
  }).sort((a, b) => a - b);
  report("showing a far step, median of 60", shown[30], { unit: "ms" });
  report("showing a far step, slowest of 60", shown[59], { unit: "ms" });
}
