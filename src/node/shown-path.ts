import { isAbsolute, relative, resolve } from "node:path";

/**
 * A path as an editor can turn it into a link: from the current folder, or in full if the path
 * that the user has `given` is. IntelliJ links only full paths.
 */
export function shownPath(path: string, given = "."): string {
  return isAbsolute(given) ? resolve(path) : relative(".", path);
}
