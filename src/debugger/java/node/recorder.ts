import type { Recorder } from "../../recording/node/recorder.js";
import { java } from "../playback.js";
import { settle, type Wanted } from "./entry.js";
import { JavaProgram, type JavaOptions } from "./program.js";
import { readSources } from "./project.js";

/** Compiles and runs the Java sources at some paths. */
export function javaRecorder(paths: readonly string[], options: JavaOptions): Recorder {
  let latest: JavaProgram | undefined;
  let wanted: Wanted | undefined;
  return {
    language: java,
    async build() {
      // Whoever has made a choice is not asked again.
      wanted ??= await settle(readSources(paths, options).sources, options);
      const program = new JavaProgram(paths, { ...options, ...wanted });
      latest?.close();
      latest = program;
      const launch = program.launch();
      return {
        folder: program.project.shownFolder,
        readsInput: program.project.needed.some(({ readsInput }) => readsInput),
        record: (runOptions) => program.record(launch, runOptions),
      };
    },
    answer: (request) => (latest as JavaProgram).askCopy(request),
    close: () => latest?.close(),
  };
}
