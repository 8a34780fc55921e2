// Records the notebook's Java and C++ programs, if their sources have changed. With `--check`, fails instead.
// The tests compare the Java case's steps with those of a new recording, as that needs a JDK.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { findProject } from "../../debugger/cpp/node/project.js";
import { cppRecorder } from "../../debugger/cpp/node/recorder.js";
import { readProject } from "../../debugger/java/node/project.js";
import { javaRecorder } from "../../debugger/java/node/recorder.js";
import { RECORDED_LANGUAGES } from "../../debugger/languages.js";
import type { Files } from "../../debugger/program.js";
import { openRun, writeRun } from "../../debugger/recording/run-file.js";
import { ROOT, SOURCE } from "../paths.js";

for (const name of ["java-ludo", "java-ladders", "cpp-tsuro"]) {
  const folder = join(ROOT, "examples", name);
  const file = join(SOURCE, "notebook", `${name}.bgrun`);
  const isJava = name.startsWith("java");
  const sources = isJava ? javaSourcesIn(folder) : (await findProject([folder])).files;
  if (await isCurrent(file, sources)) continue;
  if (process.argv.includes("--check")) {
    const needs = isJava ? ", which needs a JDK" : "";
    console.error(`src/notebook/${name}.bgrun is out of date. Run \`npm run generate\`${needs}.`);
    process.exit(1);
  }
  const recorder = (isJava ? javaRecorder : cppRecorder)([folder], {});
  try {
    const program = await recorder.build();
    writeFileSync(file, await writeRun(await program.record({ input: "" })));
  } finally {
    recorder.close?.();
  }
}

function javaSourcesIn(folder: string): Files {
  return Object.fromEntries(readProject([folder]).sources.map(({ path, text }) => [path, text]));
}

async function isCurrent(file: string, sources: Files): Promise<boolean> {
  if (!existsSync(file)) return false;
  const { recording } = await openRun(file, readFileSync(file), RECORDED_LANGUAGES);
  return isDeepStrictEqual(recording.program.files, sources);
}
