// Running javac, and keeping between runs what makes it start faster.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { writeFileIn } from "../../../node/files.js";
import { Cache } from "../../recording/node/cache.js";
import { environmentWith, JVM_OPTIONS, type Jdk } from "./jdk.js";

/** An archive of javac's own classes, which saves it a quarter of its time. */
const ARCHIVE = "javac.jsa";

const cache = new Cache();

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
  const archive = cache.find([ARCHIVE, jdk]);
  const sharing = archive ? [`-J-XX:SharedArchiveFile=${archive}`] : [];
  const { status, stderr, error } = spawnSync(jdk.javac, [...OPTIONS, ...sharing, ...words], {
    cwd,
    env: environmentWith(classPath),
    encoding: "utf8",
  });
  if (error) throw new InputError(`${jdk.javac} cannot be started: ${error.message}`);
  return status === 0 ? undefined : stderr.trim() || "javac was interrupted";
}

/** The bytes of the class files below a folder, by their paths from it. */
export function classFilesIn(folder: string): Map<string, Uint8Array> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".class"))
    .sort();
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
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
  const key = [jdk, ...files.map((file) => readFileSync(file, "utf8"))];
  const kept = cache.recall<Map<string, Uint8Array>>(key);
  if (kept) return kept.forEach((bytes, path) => writeFileIn(into, path, bytes));

  mkdirSync(into, { recursive: true });
  // The usual code for joining strings takes the JVM long to set up.
  const words = ["-XDstringConcat=inline", "-XDignore.symbol.file", "-d", ".", ...files];
  const run = (...options: string[]): string | undefined =>
    javac(jdk, [...options, ...extraOptions, ...words], { cwd: into, classPath: [into] });
  // Not every JDK can make an archive.
  if (cache.find([ARCHIVE, jdk]) || run(`-J-XX:ArchiveClassesAtExit=${ARCHIVE}`)) {
    const complaint = run();
    if (complaint) throw new InputError(complaint);
  } else if (existsSync(join(into, ARCHIVE))) {
    cache.keepFile([ARCHIVE, jdk], readFileSync(join(into, ARCHIVE)));
    rmSync(join(into, ARCHIVE));
  }
  cache.keep(key, classFilesIn(into));
}
