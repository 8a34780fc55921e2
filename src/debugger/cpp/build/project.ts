// A program's sources, and what can be told of them without a compiler.
import { InputError } from "../../../input/input-error.js";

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
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]/gm;

const WINDOW = "The debugger runs programs for the console.";

/** What cannot run: a pattern for its headers or for its use, its name, and why. */
const REFUSED: readonly { header?: RegExp; code?: RegExp; name: string; why: string }[] = [
  { header: /^SFML\//i, name: "SFML", why: WINDOW },
  { header: /^(Q[A-Z]\w+|Qt\w+(\/.*)?)$/, name: "Qt", why: WINDOW },
  { header: /^(SDL\d?\/|SDL(_\w+)?\.h)/, name: "SDL", why: WINDOW },
  { header: /^(GL|GLFW|GLUT|OpenGL|glad)\/|^(free)?glut\.h/i, name: "OpenGL", why: WINDOW },
  { header: /^raylib\.h/, name: "raylib", why: WINDOW },
  { header: /^allegro/, name: "Allegro", why: WINDOW },
  { header: /^(wx|gtk|gtkmm|FL)\//, name: "a toolkit for windows", why: WINDOW },
  { header: /^(graphics|winbgim)\.h/, name: "graphics.h", why: WINDOW },
  {
    header: /^(n|pd)?cursesw?(\.h|\/)/,
    name: "curses",
    why: "The debugger's console only prints and reads lines.",
  },
  {
    header: /^(winsock2?|sys\/socket)\.h/i,
    name: "sockets",
    why: "The debugger gives a program no network.",
  },
  { header: /^boost\//, name: "Boost", why: "The debugger has only the standard library." },
  {
    code: /\bstd::(j?thread\b(?!::)|async\b)|(?<![\w:<])j?thread\s+\w+\s*[({]|<j?thread>\s*\w+\s*[;({]|\b(pthread_create|CreateThread|_beginthread)\s*\(/,
    name: "threads",
    why: "The debugger runs C++ in one thread.",
  },
  {
    code: /\bco_(await|yield|return)\b/,
    name: "coroutines",
    why: "The debugger cannot record them.",
  },
  { code: /\bsetjmp\s*\(/, name: "setjmp", why: "The debugger cannot record it." },
];

export function isC(path: string): boolean {
  return path.endsWith(".c");
}

/** A source with blanks in place of its comments and literals. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, " "));
}

export function hasMain(text: string): boolean {
  return /(^|\b(int|void|auto)\s+)main\s*\([^()]*\)\s*(->\s*int\s*)?(try\s*)?\{/m.test(
    codeOf(text),
  );
}

export interface Include {
  readonly name: string;
  readonly line: number;
  /** Whether an `#if` other than the file's guard lies around it. */
  readonly isConditional: boolean;
}

export function includesOf(text: string): Include[] {
  const code = codeOf(text);
  const guards = Number(
    /^\s*(#\s*pragma once\s*)?#\s*ifndef\s+(\w+)\s*#\s*define\s+\2\b/.test(code),
  );
  return [...text.matchAll(INCLUDE)].flatMap(({ 0: directive, 1: name = "", index }) => {
    if (!code.startsWith("#", index + directive.indexOf("#"))) return [];
    const before = code.slice(0, index);
    const count = (pattern: RegExp): number => before.match(pattern)?.length ?? 0;
    const isConditional = count(/^\s*#\s*if/gm) - count(/^\s*#\s*endif/gm) > guards;
    return { name, line: count(/\n/g) + 1, isConditional };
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

/** Some files, and all of the project's that they include, however indirectly. */
export function withIncluded(files: CppProject["files"], paths: readonly string[]): string[] {
  const found = new Set(paths);
  for (const path of found)
    for (const { name } of includesOf(files[path] ?? ""))
      found.add(includedFile(files, path, name) ?? path);
  return [...found];
}

/** Throws if the program uses something that cannot run here. */
export function refuseWhatCannotRun({ files, units }: CppProject): void {
  for (const path of withIncluded(files, units)) {
    const text = files[path] ?? "";
    const lines = codeOf(text).split("\n");
    const includes = includesOf(text).filter(
      ({ name, isConditional }) => !isConditional && !includedFile(files, path, name),
    );
    for (const { header, code, name, why } of REFUSED) {
      const line = code
        ? lines.findIndex((each) => code.test(each)) + 1
        : includes.find((include) => header?.test(include.name))?.line;
      if (line) throw new InputError(`${path}:${line}: the program uses ${name}. ${why}`);
    }
  }
}
