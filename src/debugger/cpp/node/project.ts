// Finding a program's files, and choosing its `main`.
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { listed } from "../../../input/schema.js";
import { explained } from "../../../node/files.js";
import { folderAround, isWithin, pathFrom } from "../../../node/paths.js";
import { programFolderOf } from "../../../node/project-folder.js";
import { UsageError } from "../../../node/usage-error.js";
import { askWhich } from "../../recording/node/ask-which.js";
import { checkSourceCount, MAX_SOURCES, readSource } from "../../recording/node/sources.js";
import {
  hasMain,
  includedFile,
  includesOf,
  stemOf,
  withIncluded,
  type CppProject,
} from "../build/project.js";
import { unitsFor } from "../build/units.js";
import { includableIn, sourcesIn, UNIT } from "./find-sources.js";

export interface FoundProject extends CppProject {
  /** The folder from which the paths count. The program sees nothing outside it. */
  readonly folder: string;
}

/** The program at some paths. If it is not clear which `main` is meant, someone at a terminal is asked. */
export async function findProject(paths: readonly string[], main?: string): Promise<FoundProject> {
  const given = paths.map((path) =>
    explained(`${path}: cannot be read`, () => realpathSync.native(path)),
  );
  const homes = given.map(programFolderOf);
  const folder = folderAround(homes, homes[0] ?? ".");

  const named = given.filter((path) => !statSync(path).isDirectory());
  const folders = given.filter((path) => !named.includes(path));
  const inFolders = folders.flatMap((each) => [...sourcesIn(each)]);
  checkSourceCount(inFolders.length, paths, "C++");
  const files = readFiles([...named, ...inFolders], folder);
  const namedPaths = named.map((file) => pathFrom(folder, file));

  const units = Object.keys(files).filter((path) => UNIT.test(path));
  const mainsAmong = (some: readonly string[]): string[] =>
    some.filter((path) => UNIT.test(path) && hasMain(files[path] ?? ""));
  const namedMains = main === undefined ? mainsAmong(namedPaths) : [];
  const entry = await chooseEntry(namedMains.length > 0 ? namedMains : mainsAmong(units), main);
  const chosen = unitsFor(files, entry, units, namedPaths);
  const used = withIncluded(files, chosen)
    .sort()
    .map((path) => [path, files[path] ?? ""]);
  return { folder, files: Object.fromEntries(used), units: chosen, entry };
}

/** Some files, the headers that they include from elsewhere in the folder, and the sources named after those. */
function readFiles(first: readonly string[], folder: string): Record<string, string> {
  const files: Record<string, string> = {};
  let all: Record<string, string> | undefined;
  const wanted = new Set(first.map((file) => pathFrom(folder, file)));
  for (const path of wanted) {
    const text = (files[path] = readSource(join(folder, path)));
    for (const { name } of includesOf(text)) {
      if (!name.includes(".")) continue;
      all ??= listing(folder);
      const beside = join(folder, dirname(path), name);
      const header =
        includedFile(all, path, name) ??
        (existsSync(beside) && isWithin(beside, folder) ? pathFrom(folder, beside) : undefined);
      if (header === undefined || wanted.has(header)) continue;
      wanted.add(header);
      const partners = Object.keys(all).filter(
        (other) => UNIT.test(other) && stemOf(other) === stemOf(header),
      );
      const near = partners.filter((other) => dirname(other) === dirname(header));
      for (const partner of near.length > 0 ? near : partners) wanted.add(partner);
    }
  }
  return files;
}

function listing(folder: string): Record<string, string> {
  const paths: [string, string][] = [];
  for (const file of includableIn(folder))
    if (paths.push([pathFrom(folder, file), ""]) > MAX_SOURCES) break;
  return Object.fromEntries(paths);
}

async function chooseEntry(mains: readonly string[], wanted: string | undefined): Promise<string> {
  if (mains.length === 0)
    throw new InputError("No file has an `int main()`. Write one, or name the folder that has it.");
  const called = (name: string): string[] => {
    const path = `/${name.replaceAll("\\", "/").replace(/^\.\//, "")}`;
    if (mains.includes(path.slice(1))) return [path.slice(1)];
    return mains.filter(
      (each) =>
        `/${each}`.endsWith(path) ||
        path.endsWith(`/${each}`) ||
        stemOf(each) === name.toLowerCase(),
    );
  };
  const [entry, another] =
    wanted === undefined && mains.length === 1
      ? mains
      : called(wanted ?? (await askWhich("main", mains)));
  if (entry && !another) return entry;
  if (wanted === undefined || entry)
    throw new UsageError(`several files have a main; add --main with ${listed(mains)}`);
  throw new InputError(`--main ${wanted}: no such file has a main; use ${listed(mains)}`);
}
