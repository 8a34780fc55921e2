import { readdirSync } from "node:fs";
import { join } from "node:path";
import { explained, isFolder } from "../../../node/files.js";

export const UNIT = /\.(cpp|cc|cxx|c\+\+|c)$/i;
const HEADER = /\.(h|hh|hpp|hxx|h\+\+|tpp|ipp|inl|inc|tcc|def)$/i;

/** Folders that hold what tools have made or fetched. */
const SKIPPED = /^(\.|(node_modules|__MACOSX|CMakeFiles|cmake-build-.*|x64|Debug|Release|_deps)$)/;

/** Whether there is C++ or C at a path. */
export function hasCpp(path: string): boolean {
  if (!isFolder(path)) return UNIT.test(path);
  for (const file of sourcesIn(path)) if (UNIT.test(file)) return true;
  return false;
}

/** The sources and headers below a folder. */
export function* sourcesIn(folder: string): Generator<string> {
  const entries = explained(`${folder}: cannot be read`, () =>
    readdirSync(folder, { withFileTypes: true }),
  );
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    if (SKIPPED.test(name)) continue;
    if (entry.isDirectory()) yield* sourcesIn(join(folder, name));
    else if (UNIT.test(name) || HEADER.test(name)) yield join(folder, name);
  }
}
