// Java's watches and conditions: from the recording, and through javac and a copy. Build first.
import { join } from "node:path";
import { JavaProgram } from "../../dist/lib/debugger/java/node/program.js";
import { java } from "../../dist/lib/debugger/java/playback.js";
import { RecordingSession } from "../../dist/lib/debugger/recording/session.js";
import { race, report } from "./measure.js";

const HITS = 1000;

const program = new JavaProgram([join(import.meta.dirname, "fixtures", "Race.java")]);
const run = await program.record(program.launch(), { args: ["200", String(HITS)], input: "" });
const session = new RecordingSession(java.open(run, (question) => program.askCopy(question)));
const lines = run.description.files["Race.java"].split("\n");
const line = lines.findIndex((each) => each.includes("if (!target.isBlockedFor")) + 1;

function stopAt(condition) {
  const { step, note } = session.resume(-1, 1, [{ file: "Race.java", line, condition }]);
  if (note) throw new Error(note);
  return step;
}

function watch(step, expression) {
  const [{ value }] = session.snapshot({ step, frame: 0 }, { watches: [expression] }).watches;
  if (value.type === "error") throw new Error(value.text);
}

const step = stopAt("turn == 500");
const start = performance.now();
watch(step, "tokens.stream().count()");
report("the first watch that needs a JVM", performance.now() - start, { unit: "ms" });

let round = 0;
const last = `turn == ${HITS - 1}`;
const times = await race({
  compiling: () => watch(step, `tokens.stream().filter(t -> t.progress > ${round++}).count()`),
  simple: () => stopAt(`token.square.tokens.size() >= 0 && ${last}`),
  copying: () => stopAt(`tokens.stream().allMatch(t -> t.progress >= 0) && ${last}`),
});
program.close();

report("a later new watch that needs javac", times.compiling, { unit: "ms" });
report("a simple condition", (1000 * HITS) / times.simple, { unit: "hits/s" });
report("a condition with a stream over 420 objects", (1000 * HITS) / times.copying, {
  unit: "hits/s",
});
