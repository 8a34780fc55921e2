// Running javac, and keeping between runs what makes it start faster.
import { spawnSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { environmentWith, JVM_OPTIONS, type Jdk } from "./jdk.js";

const ARCHIVE = "javac.jsa";

const OPTIONS = [
  ...["-g", "-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "5"],
  // We read its messages, so they must be in English.
  ...[...JVM_OPTIONS, "-XX:TieredStopAtLevel=1", "-Duser.language=en"].map((each) => `-J${each}`),
];

/** Runs javac in a folder, and gives its complaint if it fails. */
export function javac(
  jdk: Jdk,
  words: readonly string[],
  { cwd, classPath }: { readonly cwd: string; readonly classPath: readonly string[] },
): string | undefined {
  const sharing = existsSync(archiveOf(jdk)) ? [`-J-XX:SharedArchiveFile=${archiveOf(jdk)}`] : [];
  const { status, stderr, error } = spawnSync(jdk.javac, [...OPTIONS, ...sharing, ...words], {
    cwd,
    env: environmentWith(classPath),
    encoding: "utf8",
  });
  if (error) throw new InputError(`${jdk.javac} cannot be started: ${error.message}`);
  return status === 0 ? undefined : stderr.trim() || "javac was interrupted";
}

/** Puts the classes of some folders of our own Java into a new folder. Each JDK compiles them only once. */
export function compileOnce(
  sourceFolders: readonly string[],
  jdk: Jdk,
  into: string,
  extraOptions: readonly string[] = [],
): void {
  const files = sourceFolders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".java"))
      .map((name) => join(folder, name)),
  );
  const cached = cachePath("classes", [
    jdk.javac,
    jdk.release,
    ...files.map((file) => readFileSync(file)),
  ]);
  if (existsSync(cached)) return cpSync(cached, into, { recursive: true });

  mkdirSync(into, { recursive: true });
  // The usual code for joining strings takes the JVM long to set up.
  const words = ["-XDstringConcat=inline", "-XDignore.symbol.file", "-d", ".", ...files];
  const run = (...options: string[]): string | undefined =>
    javac(jdk, [...options, ...extraOptions, ...words], { cwd: into, classPath: [into] });
  // Not every JDK can make an archive.
  if (existsSync(archiveOf(jdk)) || run(`-J-XX:ArchiveClassesAtExit=${ARCHIVE}`)) {
    const complaint = run();
    if (complaint) throw new InputError(complaint);
  } else {
    keep(join(into, ARCHIVE), archiveOf(jdk));
    rmSync(join(into, ARCHIVE), { force: true });
  }
  keep(into, cached);
}

/** An archive of javac's own classes, which saves it a quarter of its time. */
function archiveOf(jdk: Jdk): string {
  return cachePath("javac", [jdk.javac, jdk.release]);
}

function cachePath(kind: string, inputs: readonly (string | Uint8Array)[]): string {
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash("sha256"));
  return join(homedir(), ".boardglass", "cache", `${kind}-${hash.digest("hex").slice(0, 16)}`);
}

/** Copies a file or folder into the cache, whole or not at all. */
function keep(path: string, cached: string): void {
  const draft = `${cached}.${randomUUID()}`;
  try {
    mkdirSync(dirname(cached), { recursive: true });
    cpSync(path, draft, { recursive: true });
    renameSync(draft, cached);
  } catch {
    // Another run was quicker, or the home folder is read-only. Only time is lost.
    if (existsSync(draft)) rmSync(draft, { recursive: true });
  }
}
