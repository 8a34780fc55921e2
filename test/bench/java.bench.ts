// Recording Java against stepping through the JDK's debugger, and showing a step. Build first.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findJdk } from "../../dist/lib/debugger/java/node/jdk.js";
import { JavaProgram } from "../../dist/lib/debugger/java/node/program.js";
import { java } from "../../dist/lib/debugger/java/playback.js";
import { stepTo } from "../../dist/lib/debugger/paths.js";
import { writeRun } from "../../dist/lib/debugger/recording/run-file.js";
import { RecordingSession } from "../../dist/lib/debugger/recording/session.js";
import { race, report } from "./measure.js";

const ORACLE = join(import.meta.dirname, "../debugger/java/fixtures/oracle/Oracle.java");
const [TURNS, JDI_STEPS] = ["12000", "1500"];

const start = performance.now();
const program = new JavaProgram([join(import.meta.dirname, "fixtures", "Race.java")]);
report("compiling and instrumenting", performance.now() - start, { unit: "ms" });
const launch = program.launch();
const runs = {};
const recording = (squares) => async () => {
  const run = await program.record(launch, { args: [squares, TURNS], input: "" });
  runs[squares] = { run, session: new RecordingSession(java.open(run)) };
};
// From the start of the JVM until the recording can be asked.
const times = await race({ small: recording("200"), large: recording("2000") }, 5);
const { run, session } = runs[200];
const steps = session.recording.trace.length;
const speed = (1000 * steps) / times.small;
const words = [ORACLE, "steps", join(program.scratch, "classes"), "Race", JDI_STEPS];
const jdiSpeed = Number(execFileSync(findJdk().java, words, { encoding: "utf8" }));
program.close();

report("steps of a game with 200 squares, 420 objects that last", steps);
report("recording", speed, { unit: "steps/s" });
report("stepping through JDI, reading the locals and this", jdiSpeed, { unit: "steps/s" });
report("recording against JDI", speed / jdiSpeed, { unit: "×" });
report("on disk, with the sources", (await writeRun(run)).length / steps, { unit: "bytes/step" });
const perStep = times.large / runs[2000].session.recording.trace.length;
report("time for a step with ten times the objects", perStep / (times.small / steps), {
  unit: "×",
});

// Jumps between the two ends are the longest that there are.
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
