// Finding and reading the sources of a program that is compiled.
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { explained, readText } from "../../../node/files.js";

export const MAX_SOURCES = 3000;
const MAX_MEGABYTES = 4;

const NEVER_SOURCES = /^(\.|node_modules$|__MACOSX$)/;

/** Whether a name in a folder is left out. A package may be called `build`, but not beside `src`. */
export type LeavesOut = (name: string, isBesideSrc: boolean) => boolean;

/** The files below a folder whose names match a pattern, in alphabetical order. */
export function* filesBelow(
  folder: string,
  wanted: RegExp,
  leavesOut: LeavesOut,
): Generator<string> {
  const entries = explained(`${folder}: cannot be read`, () =>
    readdirSync(folder, { withFileTypes: true }),
  );
  const hasSrc = entries.some(({ name }) => name === "src");
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    if (NEVER_SOURCES.test(name) || leavesOut(name, hasSrc)) continue;
    if (entry.isDirectory()) yield* filesBelow(join(folder, name), wanted, leavesOut);
    else if (wanted.test(name)) yield join(folder, name);
  }
}

/** Refuses more sources than one program has, which the command was given as some paths. */
export function checkSourceCount(count: number, paths: readonly string[], language: string): void {
  if (count <= MAX_SOURCES) return;
  throw new InputError(
    `${paths.join(" ")}: more than ${MAX_SOURCES} ${language} files; name the folder of one program`,
  );
}

/** Compilers end a line at a lone carriage return too. */
export function readSource(file: string): string {
  return readText(relative(".", file), MAX_MEGABYTES).replace(/\r\n?/g, "\n");
}
