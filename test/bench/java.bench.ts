// Recording Java against stepping through the JDK's debugger, and showing a step. Build first.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findJdk } from "../../dist/lib/debugger/java/node/jdk.js";
import { JavaProgram } from "../../dist/lib/debugger/java/node/program.js";
import { java } from "../../dist/lib/debugger/java/playback.js";
import { writeRun } from "../../dist/lib/debugger/recording/run-file.js";
import { RecordingSession } from "../../dist/lib/debugger/recording/session.js";
import { reportFarSteps } from "./far-steps.js";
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

reportFarSteps(session);
