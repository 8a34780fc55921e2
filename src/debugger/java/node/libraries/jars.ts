// The jars that a project brings along, or that the command names.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { InputError } from "../../../../input/input-error.js";
import { isFolder } from "../project.js";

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

export function jarsIn(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names
    .filter((name) => /(?<!-sources|-javadoc)\.jar$/i.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** Whether a class is on a class path. A jar keeps the names of its files uncompressed. */
export function holds(classPath: readonly string[], className: string): boolean {
  const file = `${className.replaceAll(".", "/")}.class`;
  return classPath.some((path) =>
    isFolder(path) ? existsSync(join(path, file)) : readFileSync(path).includes(file),
  );
}
