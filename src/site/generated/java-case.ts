// Records the notebook's Java programs, if their sources have changed. With `--check`, fails instead.
// The tests compare the case's steps with those of a new recording, as that needs a JDK.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { JavaProgram } from "../../debugger/java/node/program.js";
import { readProject } from "../../debugger/java/node/project.js";
import { RECORDED_LANGUAGES } from "../../debugger/languages.js";
import { openRun, writeRun } from "../../debugger/recording/run-file.js";
import { ROOT, SOURCE } from "../paths.js";

for (const name of ["java-ludo", "java-ladders"]) {
  const folder = join(ROOT, "examples", name);
  const file = join(SOURCE, "notebook", `${name}.bgrun`);
  if (await isCurrent(file, folder)) continue;
  if (process.argv.includes("--check")) {
    console.error(
      `src/notebook/${name}.bgrun is out of date. Run \`npm run generate\`, which needs a JDK.`,
    );
    process.exit(1);
  }
  const program = new JavaProgram([folder]);
  try {
    writeFileSync(file, await writeRun(await program.record(program.launch(), { input: "" })));
  } finally {
    program.close();
  }
}

async function isCurrent(file: string, folder: string): Promise<boolean> {
  if (!existsSync(file)) return false;
  const sources = readProject([folder]).sources.map(({ path, text }) => [path, text]);
  const { recording } = await openRun(file, readFileSync(file), RECORDED_LANGUAGES);
  return isDeepStrictEqual(recording.program.files, Object.fromEntries(sources));
}
