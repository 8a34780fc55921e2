import { rmSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../../input/input-error.js";
import { writeFileIn } from "../../../node/files.js";
import { attributeOf, ClassFile } from "../bytecode/class-file.js";
import type { Compiled } from "../instrument/instrument.js";
import { classFilesIn, compileOnce, javac } from "./javac.js";
import type { Jdk } from "./jdk.js";
import type { Libraries } from "./libraries/libraries.js";
import type { Project } from "./project.js";
import type { Source } from "./source.js";

/** The runtime's sources, which the build copies beside this module. */
const RUNTIME = fileURLToPath(new URL("runtime", import.meta.url));

/** The part of them that needs no JUnit. */
export const RUNTIME_FOLDERS = [RUNTIME, join(RUNTIME, "heap")];

/** What javac made of a project. */
export interface Build {
  readonly sources: readonly Source[];
  readonly classes: readonly Compiled[];
  readonly warnings: readonly string[];
}

/**
 * Compiles copies of the sources into `classes` in a scratch folder, where the runtime goes too.
 * Sources that are not needed may yet be loaded by name, so they are left out only after an error.
 */
export function compile(project: Project, libraries: Libraries, jdk: Jdk, scratch: string): Build {
  const { sources, needed, entry } = project;
  const complaint = compileSources(sources, libraries, jdk, scratch);
  if (!complaint) return { sources, classes: classesIn(scratch, sources), warnings: [] };

  const [, faulty] = /^sources[\\/](.*?\.java):\d+: error/m.exec(complaint) ?? [];
  const remaining =
    needed.length < sources.length ? compileSources(needed, libraries, jdk, scratch) : complaint;
  if (remaining) throw new InputError(withAdvice(remaining, project, libraries, jdk));
  const warning = `${faulty ?? "A file"} does not compile, so only the files that ${entry?.name} uses were compiled.`;
  return { sources: needed, classes: classesIn(scratch, needed), warnings: [warning] };
}

/** Gives javac's complaint, if it has one. */
function compileSources(
  sources: readonly Source[],
  { jars, junit }: Libraries,
  jdk: Jdk,
  scratch: string,
): string | undefined {
  for (const name of ["sources", "classes"])
    rmSync(join(scratch, name), { recursive: true, force: true });
  const classes = join(scratch, "classes");
  compileOnce(RUNTIME_FOLDERS, jdk, classes);
  for (const { path, text } of sources) writeFileIn(scratch, `sources/${path}`, text);
  const list = sources.map(({ path }) => JSON.stringify(`sources/${path}`));
  writeFileIn(scratch, "files.txt", list.join("\n"));
  const words = [
    ...["-XDignore.symbol.file", "-d", "classes", "@files.txt"],
    // Lombok writes code while javac runs, which newer JDKs allow only on request.
    ...(jdk.version >= 23 && jars.some((jar) => jar.includes("lombok")) ? ["-proc:full"] : []),
    ...(junit ? [join(RUNTIME, "junit", `JUnit${junit}.java`)] : []),
  ];
  return javac(jdk, words, { cwd: scratch, classPath: [classes, ...jars] });
}

function classesIn(scratch: string, sources: readonly Source[]): Compiled[] {
  return [...classFilesIn(join(scratch, "classes"))]
    .filter(([path]) => !path.startsWith(join("boardglass", "runtime", sep)))
    .map(([, bytes]) => {
      const type = new ClassFile(bytes);
      return { bytes, type, file: fileOf(type, sources) };
    });
}

/** A class knows only its file's name, which two packages may share. */
function fileOf(type: ClassFile, sources: readonly Source[]): string {
  const name = type.pool.text(attributeOf(type, "SourceFile")?.u2() ?? 0);
  const namesakes = sources.filter(({ path }) => posix.basename(path) === name);
  const inPackage = namesakes.find(
    ({ packageName }) => packageName === type.name.replace(/\.?[^.]+$/, ""),
  );
  return (inPackage ?? namesakes[0])?.path ?? name;
}

/** javac's own words, with the paths of the real files, and what may be missing. */
function withAdvice(
  output: string,
  { shownFolder }: Project,
  { missing, javaVersion = 0 }: Libraries,
  jdk: Jdk,
): string {
  const words = output
    .replace(/^(Note:|Picked up|only showing|printing javac) .*(\r?\n)?/gm, "")
    .replace(/^sources[\\/](.*?\.java)/gm, (_, path) => join(shownFolder, path))
    .trim();
  const aboutJars =
    missing.join("\n") ||
    "If that package is a library, put its jar into lib/ or name it with --class-path.";
  const aboutJdk = `The build asks for Java ${javaVersion}, and this JDK is ${jdk.version}. Set JAVA_HOME to the folder of a newer one.`;
  return [
    words,
    ...(/package \S+ does not exist/.test(words) ? [aboutJars] : []),
    ...(javaVersion > jdk.version ? [aboutJdk] : []),
  ].join("\n");
}
