import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { InputError } from "../../../input/input-error.js";
import { writeFileIn } from "../../../node/files.js";
import { ACCESS, ClassFile } from "../bytecode/class-file.js";
import { fingerprintOf, QUESTION, type Watch } from "../copy/question.js";
import { wordOf } from "../copy/words.js";
import { drawsUnseen, forCopying } from "../instrument/for-copying.js";
import type { Compiled } from "../instrument/instrument.js";
import type { ProgramClasses } from "../instrument/program-classes.js";
import { BlockingProcess } from "./blocking-process.js";
import { RUNTIME_FOLDERS } from "./compile.js";
import { classFilesIn, compileOnce } from "./javac.js";
import { environmentWith, JVM_OPTIONS, type Jdk } from "./jdk.js";
import { OPENED_PACKAGES } from "./recording-options.js";

const SOURCES = fileURLToPath(new URL("copy", import.meta.url));

const [SECONDS_TO_RUN, SECONDS_TO_COMPILE] = [10, 60];

/** Copy.java works with the insides of javac and of the JVM. */
const EXPORTS = [
  "java.base/jdk.internal.misc",
  ...["api", "code", "comp", "file", "main", "parser", "tree", "util"].map(
    (name) => `jdk.compiler/com.sun.tools.javac.${name}`,
  ),
].map((name) => `--add-exports=${name}=ALL-UNNAMED`);

const OPTIONS = [
  ...["-ea", "-Xss16m", "-Xmx1g", "-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true"],
  // These read the order of `Set.of` from a constant, which each copy sets anew.
  ...[
    "quiet",
    "exclude,java.util.ImmutableCollections$Set*::*",
    "exclude,java.util.ImmutableCollections$Map*::*",
  ].map((command) => `-XX:CompileCommand=${command}`),
];

/** A program as it lies in its scratch folder: with `sources`, and the `classes` made of them. */
export interface Built {
  readonly jdk: Jdk;
  readonly scratch: string;
  readonly sources: readonly { readonly path: string; readonly text: string }[];
  readonly classes: readonly Compiled[];
  /** Its jars and resources. */
  readonly libraries: readonly string[];
}

/** The JVM that answers a playback's questions. It starts at the first, and is shown neither terminal nor screen. */
export class CopyJvm {
  private readonly folder: string;
  private readonly classes: ProgramClasses;
  private readonly sources: number;
  private readonly watches = new Map<string, { folder: string; answer: string }>();
  private process?: BlockingProcess;

  constructor(private readonly built: Built) {
    this.folder = join(built.scratch, "copy");
    this.classes = new Map(built.classes.map(({ type }) => [type.name, type]));
    this.sources = fingerprintOf(
      Object.fromEntries(built.sources.map(({ path, text }) => [path, text])),
    );
    compileOnce([SOURCES, ...RUNTIME_FOLDERS], built.jdk, join(this.folder, "own"), EXPORTS);
    for (const { bytes } of built.classes) this.writeClass("program", bytes);
  }

  answer(question: string): string {
    const { sources, watch, records } = v.parse(QUESTION, JSON.parse(question));
    if (sources !== this.sources)
      throw new InputError(
        "the sources have changed since this run; press Run to record them again",
      );
    const { folder, answer } = watch ? this.compile(watch) : { folder: "program", answer: "" };
    return records === undefined ? answer : this.ask(`run ${folder}\t${records}`, SECONDS_TO_RUN);
  }

  close(): void {
    this.process?.close();
    this.process = undefined;
  }

  private compile(watch: Watch): { folder: string; answer: string } {
    const key = JSON.stringify(watch);
    const known = this.watches.get(key);
    if (known) return known;
    const { expression, file, className, line, variables, classes } = watch;
    if (!this.built.sources.some(({ path }) => path === file))
      throw new InputError(`there is no file ${file}`);
    const folder = `watch${this.watches.size}`;
    const [output, source] = [`${folder}-javac`, join("..", "sources", file)];
    const records = [
      ["compile", output, wordOf(source), className, line, wordOf(expression)],
      ...variables.map((variable) => ["variable", ...variable]),
      ...classes.map((name) => ["class", name]),
    ];
    const answer = this.ask(records.map((words) => words.join(" ")).join("\t"), SECONDS_TO_COMPILE);
    if (answer.startsWith("compiled")) {
      for (const bytes of classFilesIn(join(this.folder, output)).values())
        this.writeClass(folder, bytes);
    }
    rmSync(join(this.folder, output), { recursive: true, force: true });
    this.watches.set(key, { folder, answer });
    return { folder, answer };
  }

  /** ProgramLoader.java reads these. */
  private writeClass(folder: string, bytes: Uint8Array): void {
    const { name, access } = new ClassFile(bytes);
    const { whole, withoutInitialiser } = forCopying(bytes, this.classes);
    writeFileIn(this.folder, join(folder, `${name}.class`), whole);
    if (withoutInitialiser && !(access & ACCESS.synthetic))
      writeFileIn(this.folder, join(folder, `${name}.state`), withoutInitialiser);
  }

  private ask(request: string, seconds: number): string {
    const { jdk, scratch, libraries } = this.built;
    if (!this.process) {
      const words = [
        ...JVM_OPTIONS,
        ...OPENED_PACKAGES,
        ...OPTIONS,
        ...EXPORTS,
        `-Dboardglass.drawsUnseen=${[...this.classes.values()].some((type) => drawsUnseen(type, this.classes))}`,
        "boardglass.runtime.Copy",
      ];
      const env = environmentWith([
        join(this.folder, "own"),
        join(scratch, "classes"),
        ...libraries,
      ]);
      this.process = new BlockingProcess(jdk.java, words, { cwd: this.folder, env });
      // A busy laptop can take long to start a JVM, and that is no fault of the first watch.
      this.process.ask("run program", SECONDS_TO_COMPILE);
    }
    const answer = this.process.ask(request, seconds);
    if (typeof answer === "string") return answer;
    this.close();
    if (answer === null) throw new InputError("the code ended its JVM, and gave no answer");
    throw new InputError(`the code was stopped after ${seconds} seconds; does it run away?`);
  }
}
