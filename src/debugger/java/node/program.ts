import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { indexSources } from "../../../inspector/node/source-index.js";
import { writeFileIn } from "../../../node/files.js";
import { endWithThisProcess, scratchFolder } from "../../../node/lifetime.js";
import { readAsset } from "../../../uml/node/render.js";
import type { Run } from "../../recording/language.js";
import { LIMITS } from "../../recording/limits.js";
import type { Log } from "../../recording/log-reader.js";
import { logIn } from "../../recording/node/log-file.js";
import type { RunOptions } from "../../recording/node/recorder.js";
import { FORMAT, type Description } from "../description.js";
import { describeClass, Instrumenter, type Compiled } from "../instrument/instrument.js";
import { verdictsIn } from "../read-log.js";
import { compile, type Build } from "./compile.js";
import { CopyJvm } from "./copy-jvm.js";
import { environmentWith, findJdk, JVM_OPTIONS, type Jdk } from "./jdk.js";
import { connectKeyboard } from "./keyboard.js";
import { mainLaunch, testLaunch, type Launch } from "./launch.js";
import { Libraries } from "./libraries/libraries.js";
import { readProject, type Project } from "./project.js";
import { RECORDING_OPTIONS, skippedClasses } from "./recording-options.js";

/** The exit status by which Recorder.java says that a run might have gone otherwise without probes. */
const HINDERED = 75;

/** How long tests may take without probes. One of them may never end. */
const PLAIN_SECONDS = 15;

/** What the commands take for Java. */
export interface JavaOptions {
  readonly main?: string;
  readonly test?: string;
  readonly classPath?: string;
  readonly seed?: number;
  /** The classes and packages that run without steps. */
  readonly skip?: readonly string[];
  readonly limits?: Partial<typeof LIMITS>;
}

/** A Java program, compiled and instrumented in a scratch folder. The user's folder is only read. */
export class JavaProgram {
  readonly project: Project;
  readonly scratch: string;
  private readonly jdk: Jdk = findJdk();
  private readonly libraries: Libraries;
  private readonly build: Build;
  private readonly classes: readonly Compiled[];
  private readonly instrumenter: Instrumenter;
  private copy?: CopyJvm;

  constructor(
    paths: readonly string[],
    private readonly options: JavaOptions = {},
  ) {
    this.project = readProject(paths, options);
    this.libraries = new Libraries(this.project, options);
    this.scratch = scratchFolder();
    try {
      this.build = compile(this.project, this.libraries, this.jdk, this.scratch);
      this.classes = this.build.classes;
      const byName = new Map(this.classes.map(({ type }) => [type.name, type]));
      const skipped = skippedClasses(options.skip ?? [], [...byName.keys()]);
      this.instrumenter = new Instrumenter(byName, options.seed !== undefined, skipped);
      for (const each of this.classes) {
        const path = `instrumented/${each.type.name.replaceAll(".", "/")}.class`;
        writeFileIn(this.scratch, path, this.instrumenter.instrument(each));
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** What is to be run. */
  launch({ main, test } = this.options): Launch {
    const { classes, project } = this;
    const { junit, jvmOptions } = this.libraries;
    const launch =
      test && junit
        ? testLaunch(classes, project, test, junit)
        : mainLaunch(classes, project, main);
    return { ...launch, words: [...jvmOptions, ...launch.words] };
  }

  /** Runs the program to its end. */
  async record(launch: Launch, options: RunOptions = {}): Promise<Run<Description>> {
    const [{ log, status, complaint }, known] = await Promise.all([
      this.run(launch, ["instrumented", "classes"], options),
      this.describe(launch.entry),
    ]);
    if (!log) throw new InputError(`The JVM ran none of the program. ${complaint}`.trim());
    const isHindered = launch.isTest && status === HINDERED;
    const outcome = isHindered ? await this.testWithoutProbes(launch, options) : { status };
    return { language: "java", format: FORMAT, description: { ...known, ...outcome }, log };
  }

  /** Answers a playback's question about a watch or a method. */
  askCopy(question: string): Uint8Array {
    const { jdk, scratch, classes, project } = this;
    const libraries = [...this.libraries.jars, ...project.resourceFolders];
    this.copy ??= new CopyJvm({ jdk, scratch, classes, sources: this.build.sources, libraries });
    return Buffer.from(this.copy.answer(question));
  }

  /** Removes the scratch folder. */
  close(): void {
    this.copy?.close();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  private async testWithoutProbes(
    launch: Launch,
    { input = "", signal }: RunOptions,
  ): Promise<Pick<Description, "status" | "plainVerdicts">> {
    const { log, status } = await this.run(launch, ["classes"], { input, signal }, PLAIN_SECONDS);
    const plainVerdicts = log && verdictsIn(log);
    return { status: status === 0 ? 0 : 1, plainVerdicts };
  }

  /** Starts a JVM on some folders of classes. Its status is null if it is interrupted. */
  private async run(
    { words }: Launch,
    folders: readonly string[],
    { args = [], input, keyboard, echo, signal }: RunOptions,
    seconds?: number,
  ): Promise<{ log?: Log; status: number | null; complaint: string }> {
    const logFile = join(mkdtempSync(join(this.scratch, "run-")), "log");
    const settings = {
      ...LIMITS,
      ...this.options.limits,
      seed: this.options.seed ?? 0,
      log: logFile,
      asks: keyboard !== undefined,
    };
    const properties = [
      ...JVM_OPTIONS,
      ...RECORDING_OPTIONS,
      ...Object.entries(settings).map(([name, value]) => `-Dboardglass.${name}=${value}`),
    ];
    const own = folders.map((name) => join(this.scratch, name));
    const child = spawn(this.jdk.java, ["-ea", "-Xss16m", ...properties, ...words, ...args], {
      env: environmentWith([...own, ...this.libraries.jars, ...this.project.resourceFolders]),
      stdio: [input === undefined && !keyboard ? "inherit" : "pipe", "pipe", "pipe"],
      ...(seconds && { timeout: 1000 * seconds, killSignal: "SIGKILL" }),
    });
    endWithThisProcess(child);
    if (keyboard) connectKeyboard(child, keyboard, signal);
    else child.stdin?.on("error", () => undefined).end(input);
    let complaint = "";
    child.stderr?.on("data", (bytes) => (complaint = (complaint + bytes).slice(0, 2000)));
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", (bytes) => echo?.(bytes));
    // On Windows the JVM has had the Ctrl-C too, and a kill would end it before it has saved.
    signal?.addEventListener("abort", () => process.platform !== "win32" && child.kill("SIGTERM"));
    const [status] = await once(child, "close");
    return { log: logIn(logFile), status: signal?.aborted ? null : status, complaint };
  }

  private async describe(entry: string): Promise<Omit<Description, "status">> {
    const files = Object.fromEntries(this.build.sources.map(({ path, text }) => [path, text]));
    const { sites, unrecorded } = this.instrumenter;
    const facts = (await indexSources(files, readAsset)).classes as Description["facts"];
    return {
      files,
      entry,
      sites: [
        ...sites,
        { file: entry, line: 1, owner: "nothing", kind: "end", className: "", variables: [] },
      ],
      unrecorded,
      warnings: [...this.build.warnings, ...this.libraries.warnings],
      facts,
      classes: this.classes.map(({ type }) => describeClass(type)),
    };
  }
}
