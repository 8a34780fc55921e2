import { isFolder } from "../../../node/files.js";
import { filesBelow } from "../../recording/node/sources.js";

export const UNIT = /\.(cpp|cc|cxx|c\+\+|c)$/i;
const UNIT_OR_HEADER = /\.(cpp|cc|cxx|c\+\+|c|h|hh|hpp|hxx|h\+\+|tpp|ipp|inl|inc|tcc|def)$/i;

/** Folders that hold what tools have made or fetched. */
const OF_TOOLS = /^(CMakeFiles|cmake-build-.*|x64|Debug|Release|_deps)$/;
const BUILD_OUTPUT = /^(build|out)$/;

/** Whether there is C++ or C at a path. */
export function hasCpp(path: string): boolean {
  if (!isFolder(path)) return UNIT.test(path);
  for (const file of sourcesIn(path)) if (UNIT.test(file)) return true;
  return false;
}

/** The sources and headers below a folder. */
export function sourcesIn(folder: string): Iterable<string> {
  return filesBelow(
    folder,
    UNIT_OR_HEADER,
    (name, isBesideSrc) => OF_TOOLS.test(name) || (isBesideSrc && BUILD_OUTPUT.test(name)),
  );
}

/** The files below a folder that an `#include` may mean. A build can have made one, such as `config.h`. */
export function includableIn(folder: string): Iterable<string> {
  return filesBelow(folder, UNIT_OR_HEADER, (name) => OF_TOOLS.test(name));
}
