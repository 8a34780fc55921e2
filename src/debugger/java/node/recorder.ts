import type { Recorder } from "../../recording/node/recorder.js";
import { java } from "../playback.js";
import { JavaProgram, type JavaOptions } from "./program.js";

/** Compiles and runs the Java sources at some paths. */
export function javaRecorder(paths: readonly string[], options: JavaOptions): Recorder {
  let latest: JavaProgram | undefined;
  let main = options.main;
  return {
    language: java,
    async build() {
      const program = new JavaProgram(paths, options);
      latest?.close();
      latest = program;
      const launch = await program.launch({ ...options, main });
      // Whoever has chosen a `main` is not asked again.
      main = launch.words[0];
      return {
        readsInput: program.project.sources.some(({ text }) => text.includes("System.in")),
        record: (runOptions) => program.record(launch, runOptions),
      };
    },
    answer: (request) => (latest as JavaProgram).askCopy(request),
    close: () => latest?.close(),
  };
}
