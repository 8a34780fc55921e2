// Building C++ against g++, recording it against gdb, and showing a step. Build first.
// CPP_GAME names the folder of the game to build. Builds and recordings are timed by the processor, for all threads and children.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProject } from "../../dist/lib/debugger/cpp/node/project.js";
import { cppRecorder } from "../../dist/lib/debugger/cpp/node/recorder.js";
import { buildInNode, nodeToolchain } from "../../dist/lib/debugger/cpp/node/toolchain.js";
import { Cache } from "../../dist/lib/debugger/recording/node/cache.js";
import { writeRun } from "../../dist/lib/debugger/recording/run-file.js";
import { RecordingSession } from "../../dist/lib/debugger/recording/session.js";
import { reportFarSteps } from "./far-steps.js";
import { report } from "./measure.js";

const RACE = join(import.meta.dirname, "fixtures", "race.cpp");
const GAME = process.env.CPP_GAME ?? join(import.meta.dirname, "../../examples/cpp-tsuro");
const [TURNS, GDB_STEPS] = ["50000", 600];
const scratch = mkdtempSync(join(tmpdir(), "boardglass-bench-"));

async function secondsOf(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1e6, result];
}

function secondsOfCommand(words, cwd = scratch) {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null 2>&1; } 2>&1';
  const times = execFileSync("bash", ["-c", script, "time", ...words], { cwd, encoding: "utf8" });
  return times.split(" ").reduce((sum, time) => sum + Number(time), 0);
}

const recorder = cppRecorder([RACE], {});
const project = await findProject([GAME]);
const toolchain = nodeToolchain(() => {}, new Cache(join(scratch, "cache")));
const edited = (paths, note) => ({
  ...project,
  files: {
    ...project.files,
    ...Object.fromEntries(paths.map((path) => [path, `${project.files[path]}\n// ${note}`])),
  },
});
const gcc = secondsOfCommand(
  ["g++", "-g", "-w", ...project.units, "-o", join(scratch, "game")],
  project.folder,
);
const [first] = await secondsOf(() => buildInNode(edited(project.units, "first"), toolchain));
const [whole] = await secondsOf(() => buildInNode(project, toolchain));
const [again] = await secondsOf(() => buildInNode(edited([project.entry], "edit"), toolchain));
report("lines of the game", Object.values(project.files).join("").split("\n").length);
report("g++ -g", gcc, { unit: "s" });
report("the first build on a computer, against g++", first / gcc, { unit: "×" });
report("a whole build against g++", whole / gcc, { unit: "×" });
report("a build after one edit, against a whole one", again / whole, { unit: "×" });

const program = await recorder.build();
// From the start of the thread until the recording can be asked.
const record = (turns) =>
  secondsOf(async () => {
    const run = await program.record({ args: [turns], input: "" });
    return { run, session: new RecordingSession(recorder.language.open(run)) };
  });
const [seconds, { run, session }] = await record(TURNS);
// As for gdb, what a run of no turns takes is left out.
const [[later], [start]] = [await record(TURNS), await record("0")];
const steps = session.recording.trace.length;

execFileSync("g++", ["-g", RACE, "-o", "race"], { cwd: scratch });
const loop =
  readFileSync(RACE, "utf8")
    .split("\n")
    .findIndex((line) => line.includes("int turns")) + 1;
const gdb = (count) => {
  const start = [
    "skip -gfi /usr/include/c++/*/*",
    "skip -gfi /usr/include/c++/*/*/*",
    `tbreak ${loop}`,
    `run ${TURNS}`,
  ];
  writeFileSync(
    join(scratch, "steps"),
    `${start.join("\n")}\n${"step\ninfo locals\n".repeat(count)}`,
  );
  return secondsOfCommand(["gdb", "-batch", "-x", "steps", "./race"]);
};
const gdbSpeed = GDB_STEPS / (gdb(GDB_STEPS) - gdb(0));
rmSync(scratch, { recursive: true });

report("steps of a race game", steps);
report("recording, with its start", steps / seconds, { unit: "steps/s" });
report("recording", steps / (later - start), { unit: "steps/s" });
report("stepping through gdb, reading the locals", gdbSpeed, { unit: "steps/s" });
report("recording against gdb, both without their start", steps / (later - start) / gdbSpeed, {
  unit: "×",
});
report("the same, with our start", steps / seconds / gdbSpeed, { unit: "×" });
report("on disk, with the sources and the program", (await writeRun(run)).length / steps, {
  unit: "bytes/step",
});

reportFarSteps(session);
