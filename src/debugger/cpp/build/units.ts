// Which sources of a folder belong to one program.
import { codeOf, hasMain, stemOf, withIncluded, type CppProject } from "./project.js";

const TEST = /(^|\/)tests?\/|(^|[/_.-])tests?[^/]*$|Tests?\.\w+$/;

/** Only a file with one of these can define a function that is left out unless it is called. */
const MAY_BE_LEFT_OUT = /\b(class|struct|union|inline|static|constexpr|namespace\s*\{)/;

/** Of these, each unit has a copy of its own, which uses that unit's static variables. */
const MAY_BE_PER_UNIT = /\bstatic\b[^;=]*\{|\bnamespace\s*\{/;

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

/** Whether a source may be a leftover, which the IDE no longer builds: it has a header, and the entry does not include that. */
export function maySpare({ files, entry }: CppProject, unit: string): boolean {
  const isItsHeader = (path: string): boolean => path !== unit && stemOf(path) === stemOf(unit);
  return (
    unit !== entry &&
    withIncluded(files, [unit]).some(isItsHeader) &&
    !withIncluded(files, [entry]).some(isItsHeader)
  );
}

/**
 * The units that must compile even their unused functions, so that the program has them all. Clang
 * then compiles much of the library too, so each header is left to one unit.
 */
export function keepersOfUnused({ files, units }: CppProject): Set<string> {
  const keepers = new Set<string>();
  /** For each file that has been seen, whether further units must keep its functions too. */
  const isPerUnit = new Map<string, boolean>();
  const reaches = units.map((unit) => ({ unit, paths: withIncluded(files, [unit]) }));
  for (const { unit, paths } of reaches.sort((a, b) => b.paths.length - a.paths.length))
    for (const path of paths) {
      if (isPerUnit.get(path)) keepers.add(unit);
      if (isPerUnit.has(path)) continue;
      const code = codeOf(files[path] ?? "");
      if (MAY_BE_LEFT_OUT.test(code)) keepers.add(unit);
      isPerUnit.set(path, MAY_BE_PER_UNIT.test(code));
    }
  return keepers;
}
