import { InputError } from "../input/input-error.js";

/** Source texts by path. A path has forward slashes, and no leading one. */
export type Files = Readonly<Record<string, string>>;

/** Some modules, and the one that is run. */
export interface Program {
  readonly files: Files;
  readonly entry: string;
}

/** The folder in which a program finds Boardglass's own sources. */
export const LIBRARY = "boardglass/";

/** A fault in a program's text, which keeps it from running at all. */
export class SourceError extends InputError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly reason: string,
  ) {
    super(`${file}, line ${line}: ${reason}`);
  }
}

/**
 * Whether the debugger steps through a file. It passes over contracts, examples and views, so that
 * a broken contract stops at the line that states it.
 */
export function isStepped(file: string): boolean {
  return !/^boardglass\/(?!games\/)|\.json$/.test(file);
}

/** The paths that an import could mean, most likely first. A package other than ours has none. */
export function pathsMeant(specifier: string, importer: string): string[] {
  if (specifier === "boardglass") return [`${LIBRARY}index.ts`];
  if (!/^\.\.?(\/|$)/.test(specifier) && !specifier.startsWith(LIBRARY)) return [];
  const folders = specifier.startsWith(".") ? importer.split("/").slice(0, -1) : [];
  for (const name of specifier.split("/")) {
    if (name === ".." && folders.length > 0 && folders.at(-1) !== "..") folders.pop();
    else if (name !== "." && name !== "") folders.push(name);
  }
  const path = folders.join("/");
  const inside = ["index.ts", "index.js"].map((name) => [...folders, name].join("/"));
  return [path.replace(/\.(m?)js$/, ".$1ts"), path, `${path}.ts`, `${path}.js`, ...inside];
}

/** A file's path as a reader is shown it. */
export function shortName(file: string): string {
  return file.replace(/^boardglass\/games\//, "");
}
