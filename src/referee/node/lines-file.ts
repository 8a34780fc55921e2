// The file with the lines that show a fault, and the command that feeds it to a debugger.
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { basename, join, normalize, sep } from "node:path";
import { attempt } from "../../moldable/reflect.js";
import { writeWhole } from "../../node/files.js";

/** The options of `java` that take the next word as their value. */
const JAVA_OPTIONS = /^(-cp|-classpath|--class-path|-p|--module-path|--source|--add-\w+)$/;

/** Writes lines to `STEM.txt`, or to `STEM-2.txt` and so on. No file is ever replaced. */
export function saveLines(stem: string, lines: readonly string[]): string {
  const text = lines.map((line) => `${line}\n`).join("");
  for (let number = 1; ; number++) {
    const file = number === 1 ? `${stem}.txt` : `${stem}-${number}.txt`;
    const existing = lstatSync(file, { throwIfNoEntry: false });
    if (!existing) {
      writeWhole(file, text);
      return file;
    }
    if (existing.isFile() && attempt(() => readFileSync(file, "utf8"), "") === text) return file;
  }
}

/** How to run a command's program on a file of lines: under our debugger, if that can take it. */
export function debugCommand(
  command: readonly string[],
  file: string,
  exists: (path: string) => boolean = existsSync,
): string {
  const [program = "", ...words] = command;
  const name = basename(program).replace(/\.(exe|bat|cmd)$/i, "");
  if (/^(java|gradlew?|mvnw?)$/.test(name)) {
    const main = name === "java" ? mainClassIn(words) : undefined;
    const options = [...(main ? ["--main", main] : []), "--input", file];
    return typed(["boardglass", "debug", ...sourcesWith(`${main}.java`, exists), ...options]);
  }
  const script = command.find((word) => /\.[cm]?[jt]s$/.test(word));
  if (script) return typed(["boardglass", "debug", script, "--input", file]);
  const adapter = cppSourceOf(program, exists);
  if (adapter) {
    const sources = sourcesWith(adapter, exists);
    return typed(["boardglass", "debug", ...sources, "--main", adapter, "--input", file]);
  }
  const plain = `${typed(command)} < ${file}`;
  // PowerShell has no `<`.
  return process.platform === "win32" ? `cmd /c "${plain.replace(/^\.\//, ".\\")}"` : plain;
}

/** A compiled adapter is named after its source. */
function cppSourceOf(program: string, exists: (path: string) => boolean): string | undefined {
  const stem = normalize(program).replace(/\.exe$/i, "");
  if (!exists(program) && !exists(`${stem}.exe`)) return undefined;
  const stems = [stem, basename(stem), join("src", basename(stem))];
  return stems.flatMap((each) => [`${each}.cpp`, `${each}.cc`]).find(exists);
}

/** The whole project may also hold tests and planned classes, which need not compile. */
function sourcesWith(adapter: string, exists: (path: string) => boolean): string[] {
  const folder = ["src/main/java", "src"].find(exists);
  if (!folder) return ["."];
  return exists(adapter) && !adapter.startsWith(folder + sep) ? [folder, adapter] : [folder];
}

/** The class that `java` is given. Without it, the debugger asks. */
function mainClassIn(words: readonly string[]): string | undefined {
  const main = words.find((word, at) => word[0] !== "-" && !JAVA_OPTIONS.test(words[at - 1] ?? ""));
  return main && !words.includes("-jar") ? basename(main, ".java") : undefined;
}

function typed(words: readonly string[]): string {
  return words.map((word) => (/^[\w./\\:=,@+-]+$/.test(word) ? word : `"${word}"`)).join(" ");
}
