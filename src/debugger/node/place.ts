import { join } from "node:path";
import { LIBRARY } from "../program.js";

/** A line of a file that counts from some folder, in the form that editors turn into a link. */
export function placeIn(folder: string, { file, line }: { file: string; line: number }): string {
  return `${file.startsWith(LIBRARY) ? file : join(folder, file)}:${line}`;
}
