// What a group has handed in, whether it is a folder or a zip.
import { decodeText } from "../input/decode-text.js";
import { InputError } from "../input/input-error.js";
import type { SourceFile } from "../uml/reading/declaration.js";
import { languageOf } from "../uml/reading/languages.js";
import { isCode, reasonAgainstFolder, SourceFilter } from "../uml/reading/source-filter.js";
import type { Sources } from "./code/code.js";

const MEGABYTE = 1024 * 1024;
/** More source than this is generated, and would keep the rest of a class waiting for minutes. */
const MOST_SOURCE_MEGABYTES = 5;

/** Some files that can only be read. Their paths have forward slashes. */
export interface Files {
  /** Those that begin with `../` belong to the repository around a folder. */
  readonly paths: readonly string[];
  /** Links, which are never followed, and folders that cannot be listed. */
  readonly unread: readonly string[];
  sizeOf(path: string): number;
  read(path: string): Promise<Uint8Array>;
}

/** The bytes of a file, unless there are too many. */
export async function bytesOf(
  files: Files,
  path: string,
  maxMegabytes: number,
): Promise<Uint8Array> {
  if (files.sizeOf(path) <= maxMegabytes * MEGABYTE) return files.read(path);
  throw new InputError(`${path}: it is larger than the limit of ${maxMegabytes} MB`);
}

/** The text of a document, in whatever encoding it was saved. */
export async function textOf(files: Files, path: string): Promise<string> {
  return decodeText(await bytesOf(files, path, 10));
}

/** Of some paths, those inside a folder. A folder is `""`, or ends in a slash. */
export function pathsIn(paths: readonly string[], folder: string): string[] {
  return paths.filter(
    (path) => path.startsWith(folder) && !/(^|\/)(\.\.|\.git|__MACOSX)\//.test(path),
  );
}

/** The source files in a folder, by the rules of the class diagrams, and the code that is not read. */
export async function sourcesIn(
  files: Files,
  folder: string,
): Promise<Sources & { unread: string[] }> {
  const inside = (path: string): string => path.slice(folder.length);
  const paths = pathsIn(files.paths, folder);
  const known = new Set(paths.map(inside));
  const exists = (path: string): boolean => known.has(path);
  const [withTests, withoutTests] = [new SourceFilter(true), new SourceFilter()];
  const wanted = paths.filter((path) => withTests.wants(inside(path), exists));
  for (const path of wanted) withTests.take(path, files.sizeOf(path));

  const [program, tests]: [SourceFile[], SourceFile[]] = [[], []];
  for (const path of wanted) {
    const text = decodeText(await files.read(path));
    if (!withTests.keeps(path, text)) continue;
    const isProgram = withoutTests.wants(inside(path), exists) && withoutTests.keeps(path, text);
    (isProgram ? program : tests).push({ path, text });
  }
  refuseTooMuch([...program, ...tests]);
  const foreign = paths.filter((path) => isCode(path) && !languageOf(path));
  const links = pathsIn(files.unread, folder).filter(
    (path) => isCode(path) || (!/\.[^/]*$/.test(path) && !reasonAgainstFolder(inside(path))),
  );
  return {
    program,
    tests,
    unread: [...links, ...(foreign.length > program.length ? foreign : [])],
  };
}

function refuseTooMuch(sources: readonly SourceFile[]): void {
  const size = sources.reduce((sum, { text }) => sum + text.length, 0);
  if (size <= MOST_SOURCE_MEGABYTES * MEGABYTE) return;
  const largest = sources.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  throw new InputError(
    `it holds more than ${MOST_SOURCE_MEGABYTES} MB of source, the largest file being ${largest.path}; remove what is generated, or name a smaller folder`,
  );
}
