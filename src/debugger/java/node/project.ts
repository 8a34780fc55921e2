// Finding a program's sources, in a plain, Maven or Gradle layout.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { isFolder } from "../../../node/files.js";
import { folderAround, isWithin, pathFrom } from "../../../node/paths.js";
import { BUILD_FILES } from "../../../node/project-folder.js";
import { shownPath } from "../../../node/shown-path.js";
import { checkSourceCount, filesBelow, readSource } from "../../recording/node/sources.js";
import { entriesAmong, type Wanted } from "./entry.js";
import { neededBy, programAround, Source } from "./source.js";

const BUILD_OUTPUT = /^(target|build|out|bin)$/;

export interface Project {
  /** The folder from which the paths of the sources count. */
  readonly folder: string;
  /** That folder, as a message names it. */
  readonly shownFolder: string;
  readonly sources: readonly Source[];
  /** The source in which the program begins, unless there are several or none. */
  readonly entry?: Source;
  /** Those of the sources that the program cannot do without. */
  readonly needed: readonly Source[];
  /** The folders that may have a `lib` or a build file, the entry's first. */
  readonly homes: readonly string[];
  /** Where the program may look for resources. */
  readonly resourceFolders: readonly string[];
}

/** Whether there is Java source at a path. */
export function hasJava(path: string): boolean {
  return /\.java$/i.test(path) || (isFolder(path) && !javaFilesIn(path).next().done);
}

/** The program at some paths. Other tests and other exercises are left out, unless it uses them. */
export function readProject(paths: readonly string[], wanted: Wanted = {}): Project {
  const { folder, sources: all } = readSources(paths, wanted);
  const entries = entriesAmong(all, wanted);
  const entry = entries.length === 1 ? entries[0] : undefined;
  const others = all.filter(({ isNamed, isTest }) => isNamed || !isTest);
  const needed = entry ? neededBy(entry, all) : others;
  const sources = entry ? programAround(needed, others) : others;
  const rootsOf = (some: readonly Source[]): string[] => [
    ...new Set(some.map(({ path, packageName }) => rootOf(join(folder, path), packageName))),
  ];
  return {
    folder,
    shownFolder: shownPath(folder, paths[0]),
    sources,
    entry,
    needed,
    homes: [...new Set([...rootsOf(needed), resolve(paths[0] ?? ".")].map(homeOf))],
    resourceFolders: rootsOf([...needed, ...sources])
      .flatMap((root) => [root, join(root, "..", "resources")])
      .filter(isFolder),
  };
}

/** All sources at some paths. A single file brings those that it mentions. */
export function readSources(
  paths: readonly string[],
  { test }: Wanted,
): Pick<Project, "folder" | "sources"> {
  const named = new Set(paths.filter((path) => !isFolder(path)).map((path) => resolve(path)));
  const home = homeOf(resolve(paths[0] ?? "."));
  const beside = test ? ["src", "test", "tests"].map((name) => join(home, name)) : [];
  const folders = [...paths, ...beside].filter(isFolder).map((path) => resolve(path));
  const texts = new Map<string, string>();
  const files = new Set([...named, ...folders.flatMap((folder) => [...javaFilesIn(folder)])]);
  for (const file of files) {
    checkSourceCount(files.size, paths, "Java");
    const text = readSource(file);
    texts.set(file, text);
    if (!folders.some((folder) => isWithin(file, folder)))
      for (const other of neighboursOf(file, text)) files.add(other);
  }

  const folder = folderAround([...files], folders[0] ?? dirname([...named][0] ?? "."));
  const sources = [...texts].map(
    ([file, text]) => new Source(pathFrom(folder, file), text, named.has(file)),
  );
  return { folder, sources };
}

/** The files that a source mentions, in its own package and in those that it imports. */
function neighboursOf(file: string, text: string): string[] {
  const { code, packageName, words } = new Source(file, text);
  const imports = [...code.matchAll(/\bimport\s+(?:static\s+)?((?:\p{Ll}\w*\.)+)/gu)];
  const folders = [
    dirname(file),
    ...imports.map(([, name = ""]) => join(rootOf(file, packageName), ...name.split("."))),
  ];
  return [...new Set(folders)].filter(isFolder).flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".java") && words.has(basename(name, ".java")))
      .map((name) => join(folder, name)),
  );
}

function javaFilesIn(folder: string): Generator<string> {
  return filesBelow(
    folder,
    /\.java$/,
    (name, isBesideSrc) => name === "module-info.java" || (isBesideSrc && BUILD_OUTPUT.test(name)),
  );
}

/** The folder that has `src`, `lib` or a build file in it. */
function homeOf(path: string): string {
  const start = isFolder(path) ? path : dirname(path);
  if (["src", "lib"].some((name) => isFolder(join(start, name)))) return start;
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if ([".git", ...BUILD_FILES].some((name) => existsSync(join(folder, name)))) return folder;
    if (/^(src|tests?)$/.test(basename(folder)) && isFolder(join(folder, "..", "src")))
      return dirname(folder);
  }
  return start;
}

/** The folder from which a source's package counts. */
function rootOf(file: string, packageName: string): string {
  const ending = sep + packageName.replaceAll(".", sep);
  return dirname(file).endsWith(ending) ? dirname(file).slice(0, -ending.length) : dirname(file);
}
