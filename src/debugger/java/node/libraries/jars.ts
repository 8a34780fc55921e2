// The jars that a project brings along, or that the command names.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { InputError } from "../../../../input/input-error.js";
import { isFolder } from "../../../../node/files.js";
import { compareVersions } from "./repositories.js";

/** The jars and class folders of `--class-path`, where `lib/*` stands for the jars in `lib`. */
export function jarsOn(classPath = ""): string[] {
  return classPath
    .split(delimiter)
    .filter(Boolean)
    .flatMap((path) => {
      const isWildcard = basename(path) === "*";
      if (!existsSync(isWildcard ? dirname(path) : path)) {
        throw new InputError(
          `--class-path: there is no ${path}; check the path, and put ${delimiter} between two`,
        );
      }
      return isWildcard ? jarsIn(resolve(dirname(path))) : [resolve(path)];
    });
}

function jarsIn(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names
    .filter((name) => /(?<!-sources|-javadoc)\.jar$/i.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** The jars in a project's `lib`. An IDE leaves old versions there, which would hide the new ones. */
export function newestJarsIn(folder: string): string[] {
  // In `lwjgl-3.3-natives.jar`, what follows the number makes it another library.
  const jars = jarsIn(folder).map((path) => {
    const [version = ""] = /(?<=-)\d[\d.]*\d/.exec(basename(path)) ?? [];
    return { path, version, name: basename(path).replace(version, "") };
  });
  return jars
    .filter(({ name, version }) =>
      jars.every((other) => other.name !== name || compareVersions(other.version, version) <= 0),
    )
    .map(({ path }) => path);
}

/** Whether a class is on a class path. A jar keeps the names of its files uncompressed. */
export function holds(classPath: readonly string[], className: string): boolean {
  const file = `${className.replaceAll(".", "/")}.class`;
  return classPath.some((path) =>
    isFolder(path) ? existsSync(join(path, file)) : readFileSync(path).includes(file),
  );
}
