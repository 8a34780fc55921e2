// Records the Java case of the Debugging chapter, if its sources have changed. With `--check`, fails
// instead. The tests compare its steps with those of a new recording, as that needs a JDK.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { JavaProgram } from "../../debugger/java/node/program.js";
import { readProject } from "../../debugger/java/node/project.js";
import { RECORDED_LANGUAGES } from "../../debugger/languages.js";
import { openRun, writeRun } from "../../debugger/recording/run-file.js";
import { ROOT, SOURCE } from "../paths.js";

const FOLDER = join(ROOT, "examples", "java-ludo");
const RECORDING = join(SOURCE, "notebook", "java-ludo.bgrun");

const sources = Object.fromEntries(
  readProject([FOLDER]).sources.map(({ path, text }) => [path, text]),
);
const recorded =
  existsSync(RECORDING) &&
  (await openRun(RECORDING, readFileSync(RECORDING), RECORDED_LANGUAGES)).recording.program.files;

if (isDeepStrictEqual(recorded, sources)) process.exit(0);
if (process.argv.includes("--check")) {
  console.error(
    "src/notebook/java-ludo.bgrun is out of date. Run `npm run generate`, which needs a JDK.",
  );
  process.exit(1);
}
const program = new JavaProgram([FOLDER]);
try {
  writeFileSync(RECORDING, await writeRun(await program.record(program.launch(), { input: "" })));
} finally {
  program.close();
}
