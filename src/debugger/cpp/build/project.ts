// A program's sources, and what can be told of them without a compiler.

export interface CppProject {
  /** All sources and headers, by their paths from the project's folder. */
  readonly files: Readonly<Record<string, string>>;
  /** Those that are compiled. */
  readonly units: readonly string[];
  /** The one with `main`. */
  readonly entry: string;
}

const NOT_CODE =
  /\/\/.*|\/\*[^]*?\*\/|R"(\w*)\([^]*?\)\1"|"(?:[^"\\\n]|\\[^])*"|(?<!\d)'(?:[^'\\\n]|\\.)*'/g;
const INCLUDE = /include\s*([<"])([^>"]+)/;
const C_HEADER =
  /^(assert|ctype|errno|float|limits|locale|math|memory|signal|std\w+|string|time|unistd|wchar)\.h$/;

export function isC(path: string): boolean {
  return path.endsWith(".c");
}

/** A file's name without its folder and its ending, which a header shares with its source. */
export function stemOf(path: string): string {
  return path.replace(/^.*\/|\.[^./]*$/g, "").toLowerCase();
}

/** A source with blanks in place of its comments and literals. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, " "));
}

export function hasMain(text: string): boolean {
  return /(^|\b(int|void|auto)\s+)(_t)?main\s*\([^()]*\)\s*(->\s*int\s*)?(try\s*)?\{/m.test(
    codeOf(text),
  );
}

export interface Include {
  readonly name: string;
  readonly line: number;
  /** Whether an `#if` other than the file's guard lies around it. */
  readonly isConditional: boolean;
}

/** Without those of C's library, as a `String.h` of the project's must not stand for `<string.h>`. */
export function includesOf(text: string): Include[] {
  const code = codeOf(text);
  const guards = Number(
    /^\s*(#\s*pragma once\s*)?#\s*ifndef\s+(\w+)\s*#\s*define\s+\2\b/.test(code),
  );
  const lines = text.split("\n");
  let depth = 0;
  return code.split("\n").flatMap((line, index) => {
    const directive = /^\s*#\s*(if|endif|include)/.exec(line)?.[1];
    depth += Number(directive === "if") - Number(directive === "endif");
    const [, bracket, name] = (directive === "include" && INCLUDE.exec(lines[index] ?? "")) || [];
    if (!name || (bracket === "<" && C_HEADER.test(name))) return [];
    return { name, line: index + 1, isConditional: depth > guards };
  });
}

/** The project's file that an `#include` in a file means. Like Windows, it minds neither case nor the kind of slash. */
export function includedFile(
  files: CppProject["files"],
  from: string,
  name: string,
): string | undefined {
  const written = name.replace(/\\+/g, "/");
  const beside = decodeURIComponent(
    new URL(
      written.replace(/[%#?]/g, encodeURIComponent),
      `file:///${from.replace(/[%#?]/g, encodeURIComponent)}`,
    ).pathname,
  ).slice(1);
  if (Object.hasOwn(files, beside)) return beside;
  const paths = Object.keys(files);
  const ending = `/${written.replace(/^(\.\.?\/)+/, "")}`.toLowerCase();
  const shared = (path: string): number =>
    [...path].findIndex((character, index) => character !== from[index]);
  return (
    paths.find((path) => path.toLowerCase() === beside.toLowerCase()) ??
    paths
      .filter((path) => `/${path}`.toLowerCase().endsWith(ending))
      .sort((a, b) => shared(b) - shared(a))[0]
  );
}

/** What each file of a project includes itself. Every source asks about the same headers. */
const included = new WeakMap<CppProject["files"], Map<string, string[]>>();

/** Some files, and all of the project's that they include, however indirectly. */
export function withIncluded(files: CppProject["files"], paths: readonly string[]): string[] {
  const found = new Set(paths);
  const known = included.get(files) ?? new Map<string, string[]>();
  included.set(files, known);
  for (const path of found) {
    const direct =
      known.get(path) ??
      includesOf(files[path] ?? "").flatMap(({ name }) => includedFile(files, path, name) ?? []);
    known.set(path, direct);
    for (const header of direct) found.add(header);
  }
  return [...found];
}
