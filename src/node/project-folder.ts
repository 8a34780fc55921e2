// Which project a command's path belongs to.
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { attempt } from "../moldable/reflect.js";
import { explained, isFolder } from "./files.js";

/** The files with which Maven and Gradle build a project. */
export const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts"];

const MANIFESTS = ["package.json", ...BUILD_FILES];
const SOURCE_FOLDER = /[\\/]src([\\/](main|test)([\\/]java)?)?$/;

/** The folder of the program at a path, which is not its `src`. A recording stands for itself. */
export function programFolderOf(path: string): string {
  const real = explained(`${path}: cannot be read`, () => realpathSync.native(path));
  if (/\.bgrun$/i.test(real)) return real;
  return (isFolder(real) ? real : dirname(real)).replace(SOURCE_FOLDER, "") || real;
}

/** The nearest folder with a manifest such as `package.json`, or else the program's own. */
export function projectFolderOf(path: string): string {
  const program = programFolderOf(path);
  const home = attempt(() => realpathSync.native(homedir()), undefined);
  // One `npm install` in the wrong place must not make a single project of all that a student has.
  const isProject = (folder: string): boolean =>
    folder !== home && MANIFESTS.some((name) => existsSync(join(folder, name)));
  return nearestFolder(program, isProject) ?? program;
}

/** The nearest folder that has a package.json, from one folder upwards. */
export function packageAround(folder: string): string | undefined {
  return nearestFolder(folder, (each) => existsSync(join(each, "package.json")));
}

/** The first folder that passes a test, from one folder upwards. */
export function nearestFolder(
  folder: string,
  passes: (folder: string) => boolean,
): string | undefined {
  if (passes(folder)) return folder;
  return dirname(folder) === folder ? undefined : nearestFolder(dirname(folder), passes);
}
