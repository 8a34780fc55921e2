import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../../input/input-error.js";
import { attributeOf, ClassFile } from "../bytecode/class-file.js";
import type { Compiled } from "../instrument/instrument.js";
import { compileOnce, javac } from "./javac.js";
import type { Jdk } from "./jdk.js";
import type { Project } from "./project.js";

/** The runtime's sources, which the build copies beside this module. */
const RUNTIME = fileURLToPath(new URL("runtime", import.meta.url));

/** Compiles copies of the sources, and the runtime, into `classes` in a scratch folder. */
export function compile(
  project: Project,
  jars: readonly string[],
  jdk: Jdk,
  scratch: string,
): Compiled[] {
  const classes = join(scratch, "classes");
  compileOnce(RUNTIME, jdk, classes);
  for (const { path, text } of project.sources) writeFileIn(scratch, `sources/${path}`, text);
  const list = project.sources.map(({ path }) => JSON.stringify(`sources/${path}`));
  writeFileIn(scratch, "files.txt", list.join("\n"));
  const complaint = javac(jdk, ["-XDignore.symbol.file", "-d", "classes", "@files.txt"], {
    cwd: scratch,
    classPath: [classes, ...jars],
  });
  if (complaint) throw new InputError(complaintOf(complaint, project));

  return readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter(
      (path) => path.endsWith(".class") && !path.startsWith(join("boardglass", "runtime", sep)),
    )
    .sort()
    .map((path) => {
      const bytes = readFileSync(join(classes, path));
      const type = new ClassFile(bytes);
      return { bytes, type, file: fileOf(type, project) };
    });
}

export function writeFileIn(folder: string, path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** A class knows only its file's name, which two packages may share. */
function fileOf(type: ClassFile, { sources }: Project): string {
  const name = type.pool.text(attributeOf(type, "SourceFile")?.u2() ?? 0);
  const namesakes = sources.filter(({ path }) => posix.basename(path) === name);
  const inPackage = namesakes.find(
    ({ packageName }) => packageName === type.name.replace(/\.?[^.]+$/, ""),
  );
  return (inPackage ?? namesakes[0])?.path ?? name;
}

/** javac's own words, with the paths of the real files. */
function complaintOf(output: string, { folder }: Project): string {
  const words = output
    .replace(/^(Note:|Picked up|only showing) .*\r?\n/gm, "")
    .replace(/^sources[\\/](.*?\.java)/gm, (_, path) => relative(".", join(folder, path)))
    .trim();
  const lacksJar = /package \S+ does not exist/.test(words);
  return lacksJar
    ? `${words}\nIf that package is a library, put its jar into lib/ or name it with --class-path.`
    : words;
}
