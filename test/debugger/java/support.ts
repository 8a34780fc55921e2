import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe } from "vitest";
import { findJdk, JVM_OPTIONS } from "../../../src/debugger/java/node/jdk.js";
import { java } from "../../../src/debugger/java/playback.js";
import { RECORDED_LANGUAGES } from "../../../src/debugger/languages.js";
import { openRun } from "../../../src/debugger/recording/run-file.js";
import { RecordingSession } from "../../../src/debugger/recording/session.js";
import { attempt } from "../../../src/moldable/reflect.js";

export const FIXTURES = join(import.meta.dirname, "fixtures");

/** Tests that need something which may not be installed. Where Java is required, they run and fail. */
export function describeWith(what, isThere) {
  if (isThere || process.env.BOARDGLASS_REQUIRE_JAVA) return describe;
  process.stderr.write(`There is no ${what} here, so the tests that need one are left out.\n`);
  return describe.skip;
}

export const jdk = attempt(() => findJdk(), undefined);
export const withJdk = describeWith("JDK (17 or later)", jdk);

export async function record(program, main?, options = {}) {
  const run = await program.record(program.launch(main && { main }), {
    input: "",
    ...options,
  });
  return new RecordingSession(java.open(run, (request) => program.askCopy(request)));
}

export const open = (bytes) => openRun("run.bgrun", bytes, RECORDED_LANGUAGES);

export const QUICK_JVM = [...JVM_OPTIONS, "-XX:TieredStopAtLevel=1"];

/** What a program's classes print without probes. */
export function plainOutput(program, main) {
  const options = ["-ea", ...QUICK_JVM];
  const classes = join(program.scratch, "classes");
  return spawnSync(jdk.java, [...options, "-cp", classes, main], { encoding: "utf8" }).stdout;
}

export function outputOf(session) {
  return session.recording.output.map(({ text, isOpen }) => (isOpen ? text : `${text}\n`)).join("");
}

/** The first step on the line that holds some text. */
export function stepAt(session, text, condition?) {
  const { files, entry } = session.recording.program;
  const line = files[entry].split("\n").findIndex((each) => each.includes(text)) + 1;
  const { step, note } = session.resume(-1, 1, [{ file: entry, line, condition }]);
  if (line === 0 || note) throw new Error(`${text}: ${note ?? "no such line"}`);
  return step;
}

export function watch(session, step, ...watches) {
  return session.snapshot({ step, frame: 0 }, { watches }).watches.map(({ value }) => value.text);
}

/** The comments `// a => 1; b => 2` of a run's first file, and the same comments as the run has them. */
export function comments(session) {
  const { files, entry } = session.recording.program;
  const lines = files[entry].split(/\r?\n/).filter((line) => / \/\/ .* => /.test(line));
  const expected = lines.map((line) => line.split(" // ")[1]);
  const actual = lines.map((line, index) => {
    const names = expected[index].split("; ").map((pair) => pair.split(" => ")[0]);
    return watch(session, stepAt(session, line), ...names)
      .map((text, i) => `${names[i]} => ${text}`)
      .join("; ");
  });
  return { expected, actual };
}
