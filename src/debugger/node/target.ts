// Where `debug` and `trace` choose a language.
import type { RequestListener } from "node:http";
import { UsageError } from "../../node/usage-error.js";
import { hasCpp } from "../cpp/node/find-sources.js";
import type { CppOptions } from "../cpp/node/recorder.js";
import type { JavaOptions } from "../java/node/program.js";
import { hasJava } from "../java/node/project.js";
import { RECORDED_LANGUAGES } from "../languages.js";
import type { Session } from "../session.js";

/** What `debug` and `trace` both take, beside their paths. */
export interface TargetOptions extends JavaOptions, Pick<CppOptions, "keepGoing"> {
  /** The one test to run. */
  readonly test?: string;
  readonly stepsIntoLibraries?: boolean;
  /** The file that is the program's standard input. */
  readonly input?: string;
  /** The program's own arguments. */
  readonly args: readonly string[];
}

/** A program or a recording that the commands have been given. */
export interface Target {
  /** For `trace`: runs the program here, or opens the recording. */
  record(): Promise<Session>;
  /** For `trace`: the folder from which the paths of `record` count, as a terminal should show it. */
  readonly folder?: string;
  /** For `debug`: what answers the page. It passes on to the site what is not meant for it. */
  serve(site: RequestListener): Promise<RequestListener>;
  /** For `trace -o run.bgrun`: the run of `record` as a file, if the language has such. */
  save?(): Promise<Uint8Array>;
}

/** The target at some paths, in whatever language they are. */
export async function targetAt(paths: readonly string[], options: TargetOptions): Promise<Target> {
  const { test, args, main, classPath, seed, skip } = options;
  const isRecording = paths.some((path) => /\.bgrun$/i.test(path));
  const isJava = !isRecording && paths.some(hasJava);
  if (!isRecording && !isJava && paths.some(hasCpp)) {
    if ((test ?? classPath ?? seed ?? skip) !== undefined)
      throw new UsageError("--test, --class-path, --seed and --skip are not for C++");
    const { programTarget } = await import("../recording/node/target.js");
    const { cppRecorder } = await import("../cpp/node/recorder.js");
    return programTarget(cppRecorder(paths, options), options);
  }
  if (options.keepGoing) throw new UsageError(`--keep-going is for C++; ${paths[0]} has none`);
  if (isJava) {
    const { programTarget } = await import("../recording/node/target.js");
    const { javaRecorder } = await import("../java/node/recorder.js");
    return programTarget(javaRecorder(paths, options), options);
  }
  if ((main ?? classPath ?? seed ?? skip) !== undefined) {
    throw new UsageError(
      `--main, --class-path, --seed and --skip are for Java sources; ${paths[0]} has none`,
    );
  }
  if (isRecording) {
    if (paths.length > 1 || test || options.input || args.length > 0)
      throw new UsageError("a recording is not run again; name it alone");
    const { fileTarget } = await import("../recording/node/target.js");
    return fileTarget(paths[0] ?? "", RECORDED_LANGUAGES);
  }
  const { javaScriptTarget } = await import("./javascript-target.js");
  return javaScriptTarget(paths, options);
}
