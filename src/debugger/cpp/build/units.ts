// Which sources of a folder belong to one program.
import { hasMain, stemOf, withIncluded, type CppProject } from "./project.js";

const TEST = /(^|\/)tests?\/|(^|[/_.-])tests?[^/]*$|Tests?\.\w+$/;

/**
 * All but tests, and sources that another includes. Where there are several programs, it is only the
 * entry, the sources that were named, and all that share a header with those.
 */
export function unitsFor(
  files: CppProject["files"],
  entry: string,
  candidates: readonly string[],
  named: readonly string[],
): string[] {
  const headers = new Map(candidates.map((path) => [path, withIncluded(files, [path]).slice(1)]));
  const mains = candidates.filter((path) => hasMain(files[path] ?? ""));
  const others = candidates.filter((path) => !mains.includes(path));
  const units = new Set([entry, ...others.filter((path) => named.includes(path))]);
  // A `tester.cpp` is part of the program if that includes `tester.h`.
  const used = withIncluded(files, [entry]).map(stemOf);
  const rest = others.filter((path) => !TEST.test(path) || used.includes(stemOf(path)));
  if (mains.length === 1) for (const path of rest) units.add(path);
  for (const unit of units)
    for (const path of rest)
      if (headers.get(path)?.some((header) => headers.get(unit)?.includes(header))) units.add(path);
  const included = new Set([...units].flatMap((path) => headers.get(path) ?? []));
  return [...units].filter((path) => path === entry || !included.has(path));
}
