import { realpathSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { indexSources } from "../../../inspector/node/source-index.js";
import { isWithin } from "../../../node/paths.js";
import { shownPath } from "../../../node/shown-path.js";
import { CLEAR_LINE } from "../../../node/status-line.js";
import { readAsset } from "../../../uml/node/render.js";
import type { Recorder } from "../../recording/node/recorder.js";
import { codeOf } from "../build/project.js";
import { FORMAT, type Description } from "../description.js";
import { cpp } from "../playback.js";
import type { RecordOptions } from "../run/record.js";
import { findProject } from "./project.js";
import { runInThread } from "./run-in-thread.js";
import { buildInNode, nodeToolchain } from "./toolchain.js";

/** What the commands take for C++. */
export interface CppOptions extends RecordOptions {
  /** The file whose `main` is run. */
  readonly main?: string;
}

const READS_INPUT = /\b(w?cin|stdin|scanf(_s)?|getchar|gets|_?getche?|_?kbhit)\b/;

/** Builds and runs the C++ or C at some paths. */
export function cppRecorder(
  paths: readonly string[],
  { main, keepGoing, limits }: CppOptions,
): Recorder {
  const toolchain = nodeToolchain(report);
  return {
    language: cpp,
    async build() {
      const project = await findProject(paths, main);
      const { files, entry, folder } = project;
      // Whoever has made a choice is not asked again.
      main = entry;
      const shownFolder = shownPath(folder, paths[0]);
      const program = await buildInNode(project, toolchain)
        .catch((error) => Promise.reject(withPathsFrom(shownFolder, files, error)))
        .finally(() => process.stderr.isTTY && process.stderr.write(CLEAR_LINE));
      const here = realpathSync.native(".");
      const job = { program, folder, currentFolder: isWithin(here, folder) ? here : folder };
      return {
        folder: shownFolder,
        readsInput: Object.values(files).some((text) => READS_INPUT.test(codeOf(text))),
        async record(run) {
          const options = { keepGoing, limits, isTyped: run.keyboard !== undefined };
          const [{ log, outcome, warnings }, { classes }] = await Promise.all([
            runInThread({ ...job, options, args: run.args ?? [] }, run),
            indexSources(files, readAsset),
          ]);
          const { debugInfo, functions, globals, functionPointers } = program;
          const facts = classes as Description["facts"];
          const description: Description = {
            files,
            entry,
            facts,
            debugInfo,
            functions,
            globals,
            functionPointers,
            warnings: [...program.warnings, ...warnings],
            outcome,
          };
          return { language: "cpp", format: FORMAT, description, log };
        },
      };
    },
  };
}

/** The compiler knows the files from the project's folder, but a terminal from its own. */
function withPathsFrom(folder: string, files: object, error: unknown): unknown {
  if (error instanceof InputError)
    error.message = error.message.replace(/^[^:\n]+(?=:\d)/gm, (path) =>
      path in files ? join(folder, path) : path,
    );
  return error;
}

function report(activity: string): void {
  process.stderr.write(process.stderr.isTTY ? `${CLEAR_LINE}${activity}…` : `${activity}…\n`);
}
