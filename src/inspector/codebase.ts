import type { ClassFacts } from "../moldable/standard-views/class-facts.js";
import { KnownClass, knownClasses } from "../moldable/standard-views/class-view.js";
import { nameOfPrototype, peek } from "../moldable/reflect.js";

/** A program's source files, by their paths, and the classes in them. */
export interface SourceIndex {
  readonly files: Readonly<Record<string, string>>;
  readonly classes: readonly ClassFacts[];
}

/** The source code behind the running objects. */
export interface Codebase {
  /** May be slow, and so is called only when a reader needs it. */
  index(): Promise<SourceIndex>;
  /** The exports of the running module that a file imports by some specifier. */
  load(specifier: string, fromFile: string): Promise<Record<string, unknown> | undefined>;
}

/** For objects whose source is not at hand. */
export const UNKNOWN_CODEBASE: Codebase = {
  index: async () => ({ files: {}, classes: [] }),
  load: async () => undefined,
};

/** The exports of the running module that came from a file. */
export function exportsOf(codebase: Codebase, file: string): ReturnType<Codebase["load"]> {
  return codebase.load(`./${segmentsOf(file).at(-1)}`, file);
}

/** Finds the declaration of a running class. Its name is not enough: both games have a `Token`. */
export async function identify(
  prototype: object,
  codebase: Codebase,
): Promise<ClassFacts | undefined> {
  const known = knownClasses.get(prototype);
  if (known) return known.facts;

  const { classes } = await codebase.index();
  const unexported: ClassFacts[] = [];
  let found: ClassFacts | undefined;
  for (const facts of classes.filter(({ name }) => name === nameOfPrototype(prototype))) {
    const exported = await exportsOf(codebase, facts.file);
    if (Object.values(exported ?? {}).includes(peek(prototype, "constructor"))) found = facts;
    if (found) break;
    if (exported && !(facts.name in exported)) unexported.push(facts);
  }
  found ??= unexported.length === 1 ? unexported[0] : undefined;
  if (found) knownClasses.set(prototype, new KnownClass(found, classes));
  return found;
}

/** Which of some files a relative specifier names. TypeScript lets an import change or drop the ending. */
export function fileImportedAs(
  specifier: string,
  fromFile: string,
  files: Iterable<string>,
): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const wanted = segmentsOf(`${fromFile}/../${specifier}`).join("/");
  const stemOf = (path: string): string => path.replace(/(\/index)?\.[cm]?[jt]sx?$/, "");
  const known = [...files].map((file) => ({ file, path: segmentsOf(file).join("/") }));
  const found =
    known.find(({ path }) => path === wanted) ??
    known.find(({ path }) => stemOf(path) === stemOf(wanted));
  return found?.file;
}

/** The names in a path of any system, with `.` and `..` worked out. */
function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (const segment of path.split(/[\\/]/)) {
    if (segment === "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments;
}
