// How paths lie to each other. None of this looks at the disk.
import { dirname, isAbsolute, relative, sep } from "node:path";

/** Whether a path is a folder's own, or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The nearest folder that holds all of some paths, from one folder upwards. */
export function folderAround(paths: readonly string[], folder: string): string {
  const isFound = folder === dirname(folder) || paths.every((path) => isWithin(path, folder));
  return isFound ? folder : folderAround(paths, dirname(folder));
}

/** A file's path from a folder, with forward slashes on every system. */
export function pathFrom(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, "/");
}
