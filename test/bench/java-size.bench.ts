// The longest run of Java that a recording holds. It has a process of its own, for its peak of memory.
import { join } from "node:path";
import { JavaProgram } from "../../dist/lib/debugger/java/node/program.js";
import { java } from "../../dist/lib/debugger/java/playback.js";
import { RecordingSession } from "../../dist/lib/debugger/recording/session.js";
import { report } from "./measure.js";

async function timed(what, work) {
  const start = performance.now();
  const result = await work();
  report(what, performance.now() - start, { unit: "ms" });
  return result;
}

const program = new JavaProgram([join(import.meta.dirname, "fixtures", "Race.java")]);
const options = { args: ["200", "2000000"], input: "" };
const run = await timed("recording", () => program.record(program.launch(), options));
const session = await timed("reading the log", () => new RecordingSession(java.open(run)));
program.close();
report("steps", session.recording.trace.length);
await timed("jumping from the last step to the first", () =>
  session.snapshot({ step: 0, frame: 0 }, {}),
);
report("peak memory", process.resourceUsage().maxRSS * 1.024e-3, { unit: "MB" });
