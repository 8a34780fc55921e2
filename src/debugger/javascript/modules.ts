import { isInPackage, LIBRARY, type Program } from "../program.js";

/** What a reader's own file may import, of the library and of the packages that it stands on. */
const OFFERED = [
  /^valibot$/,
  /^boardglass\/(index\.ts$|moldable\/|input\/|course\/exercises\/harness\.ts$)/,
  /^boardglass\/games\/(?!play\/)([^/]+\/)?[^/]+$/,
  /^boardglass\/games\/[^/]+\/(drawing|examples)\//,
];

/** Whether a reader's own file may import a file of the library, or a package. */
export function isOffered(path: string): boolean {
  return OFFERED.some((pattern) => pattern.test(path));
}

/**
 * Whether the debugger steps through a file. It passes over contracts, examples and views, so that
 * a broken contract stops at the line that states it.
 */
export function isStepped(file: string, program: Program): boolean {
  if (isHidden(file, program) || file.endsWith(".json")) return false;
  return program.stepsIntoLibraries || !isInPackage(file);
}

/** Whether a file only serves the program, and so is neither stepped through nor in a stack trace. */
export function isHidden(file: string, { standIns = [] }: Program): boolean {
  return /^boardglass\/(?!games\/)/.test(file) || standIns.includes(file);
}

/** Whether a file is named as one of tests, which may use `test` and `expect` without an import. */
export function isTestFile(file: string): boolean {
  return /\.(test|spec)\.\w+$/.test(file);
}

/** The paths that an import could mean, most likely first. A package other than ours has none. */
export function candidatePaths(specifier: string, importer: string): string[] {
  if (specifier === "boardglass") return [`${LIBRARY}index.ts`];
  if (!/^\.\.?(\/|$)/.test(specifier) && !specifier.startsWith(LIBRARY)) return [];
  const folders = specifier.startsWith(".") ? importer.split("/").slice(0, -1) : [];
  for (const name of specifier.split("/")) {
    if (name === ".." && folders.length > 0 && folders.at(-1) !== "..") folders.pop();
    else if (name !== "." && name !== "") folders.push(name);
  }
  const path = folders.join("/");
  const inside = ["index.ts", "index.js"].map((name) => [...folders, name].join("/"));
  return [path, path.replace(/\.([mc]?)js$/, ".$1ts"), `${path}.ts`, `${path}.js`, ...inside];
}
