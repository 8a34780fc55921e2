// Adapts sources that g++ or Visual Studio accept, so that Clang does too. Their lines stay where they are.
import type { Files } from "./clang.js";
import { codeOf, includedFile, includesOf, type CppProject } from "./project.js";

/** Where Clang finds the program's files. */
export const HOME = "project/";

/** Visual Studio puts these into a new project. If they are not there, nothing is missing. */
const NEEDLESS = /^(pch|stdafx|targetver|sdkddkver)\.h$/;

/** What runtime/include/visual-studio.h has. */
const EXTRA = String.raw`\b(?:(?:[fs]?scanf|[fs]?printf|str(?:n?cpy|cat|tok)|gets|fopen|localtime|ctime|_itoa)_s|gets|_?itoa|_?strn?icmp|_countof)`;
const USES_EXTRA = new RegExp(String.raw`${EXTRA}\s*\(`);
const DEFINES_EXTRA = new RegExp(String.raw`^\w[\w *]*${EXTRA}\s*\([^()]*\)\s*\{`, "m");

const AMBIGUOUS = /^project\/(.+):(\d+):(\d+): error: reference to '(\w+)' is ambiguous$/gm;

/** A file whose `#include`s say exactly what they mean. */
export function adapted(files: CppProject["files"], path: string, runtime: Files): string {
  const lines = (files[path] ?? "").split("\n");
  for (const { name, line } of includesOf(files[path] ?? "")) {
    const own = includedFile(files, path, name);
    const header = name.toLowerCase().replaceAll("\\", "/");
    if (own) lines[line - 1] = `#include "/${HOME}${own}"`;
    else if (NEEDLESS.test(header)) lines[line - 1] = "";
    else if (Object.hasOwn(runtime, `runtime/include/${header}`))
      lines[line - 1] = `#include <${header}>`;
  }
  // Visual Studio lets `main` be void.
  return lines.join("\n").replace(/^(\s*)void(\s+main\s*\()/m, "$1int $2");
}

/** Whether some sources call functions such as `scanf_s`, and do not bring their own. */
export function usesVisualStudio(sources: CppProject["files"]): boolean {
  const code = Object.values(sources).map(codeOf).join("\n");
  return USES_EXTRA.test(code) && !DEFINES_EXTRA.test(code);
}

/**
 * This library declares more in each header than g++'s does. So after `using namespace std`, a global
 * such as `count` may clash here and not there. This writes `::count`, and tells whether it found any.
 */
export function preferGlobals(errors: string, sources: Record<string, string>): boolean {
  const clashes = [...errors.matchAll(AMBIGUOUS)].filter(
    ({ 4: name }) =>
      errors.includes(`name lookup is 'std::${name}'`) &&
      errors.includes(`name lookup is '${name}'`),
  );
  const places = new Map(
    clashes.map(({ 1: file = "", 2: line, 3: column, 4: name = "" }) => [
      `${file}:${line}:${column}`,
      { file, line: Number(line), column: Number(column), name },
    ]),
  );
  let isChanged = false;
  for (const { file, line, column, name } of [...places.values()].sort(
    (a, b) => b.column - a.column,
  )) {
    const lines = sources[file]?.split("\n") ?? [];
    const bytes = new TextEncoder().encode(lines[line - 1]);
    const [before = "", after = ""] = [
      bytes.subarray(0, column - 1),
      bytes.subarray(column - 1),
    ].map((part) => new TextDecoder().decode(part));
    if (!after.startsWith(name) || before.endsWith("::")) continue;
    lines[line - 1] = `${before} ::${after}`;
    sources[file] = lines.join("\n");
    isChanged = true;
  }
  return isChanged;
}
