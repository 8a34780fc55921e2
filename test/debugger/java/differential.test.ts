// Holds watches to what the program itself prints. JAVA_WATCH_PROGRAMS=50 tries a thousand expressions.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { plainIn, wordOf } from "../../../src/debugger/java/copy/words.js";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { java } from "../../../src/debugger/java/playback.js";
import { RecordingSession } from "../../../src/debugger/recording/session.js";
import { generate, MODEL } from "./generator.js";
import { outputOf, withJdk } from "./support.js";

const wanted = Number(process.env.JAVA_WATCH_PROGRAMS);
const [PROGRAMS, EXPRESSIONS] = wanted ? [wanted, 20] : [3, 8];

/** How the recording alone words the exceptions that it foresees. */
const FORESEEN = {
  "java.lang.ArithmeticException": /by zero/,
  "java.lang.NullPointerException": /^null has no|cannot be called on null/,
  "java.lang.IndexOutOfBoundsException": /out of bounds/,
  "java.lang.ArrayIndexOutOfBoundsException": /out of bounds/,
  "java.lang.StringIndexOutOfBoundsException": /out of bounds/,
};

withJdk("watches in generated programs", () => {
  const programs = Array.from({ length: PROGRAMS }, (_, seed) => ({
    name: `Run${seed}`,
    ...generate(`Run${seed}`, seed, EXPRESSIONS),
  }));
  const folder = mkdtempSync(join(tmpdir(), "generated-"));
  let program;
  let answeredWithoutJvm = 0;
  beforeAll(() => {
    writeFileSync(join(folder, "Model.java"), MODEL);
    for (const { name, source } of programs) writeFileSync(join(folder, `${name}.java`), source);
    program = new JavaProgram([folder]);
  }, 300_000);
  afterAll(() => {
    program?.close();
    rmSync(folder, { recursive: true });
    if (wanted) console.log(`${answeredWithoutJvm} of ${PROGRAMS * EXPRESSIONS} needed no JVM.`);
  });

  test.each(programs)(
    "have the values that $name prints",
    async ({ name, source, expressions }) => {
      const run = await program.record(await program.launch({ main: name }), { input: "" });
      let questions = 0;
      const playback = java.open(run, (question) => (questions++, program.askCopy(question)));
      const session = new RecordingSession(playback);
      const printed = outputOf(session).split(/\r?\n/);
      const lines = source
        .split("\n")
        .flatMap((line, i) => (/Model\.show/.test(line) ? i + 1 : []));
      const differences = expressions.flatMap((expression, i) => {
        const { step } = session.resume(-1, 1, [{ file: `${name}.java`, line: lines[i] }]);
        const before = questions;
        const difference = compare(printed[i], () => {
          playback.seek(step);
          return playback.frameAt(step).evaluate(expression);
        });
        if (questions === before) answeredWithoutJvm++;
        return difference ? `${expression}: ${difference}` : [];
      });
      expect(differences).toEqual([]);
    },
    120_000,
  );
});

function compare(printed, watch) {
  const [type, text] = [printed[0], printed.slice(1)];
  try {
    const word = wordOf(watch());
    if (type !== "!" && word === wordOf(plainIn(printed))) return undefined;
    return `Java has ${printed}, the watch ${word}`;
  } catch ({ message }) {
    if (type === "!" && (message.includes(`threw ${text}`) || FORESEEN[text]?.test(message)))
      return undefined;
    return `Java has ${printed}, the watch says: ${message}`;
  }
}
