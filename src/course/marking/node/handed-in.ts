// The files that students have handed in: finding them, and reading them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { parseJson } from "../../../input/json.js";
import { NATURAL_ORDER } from "../../../moldable/natural-order.js";
import { explained, isFolder, readText } from "../../../node/files.js";
import { readExport, type Export } from "../../exercises/work.js";

/** A path, with the work that it holds or with why it holds none. */
export type HandedIn = { readonly file: string } & (Export | { readonly error: string });

/** Notepad adds `.txt` to a name unless it is told not to. */
const EXPORT = /\.json(\.txt)?$/i;
/** What systems and tools leave in a folder. */
const CLUTTER = /^(\..*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

/** One entry for a file, or one for each export in a folder and below it. It never throws. */
export function* handedInAt(path: string, onSkipped: (file: string) => void): Generator<HandedIn> {
  const found = isFolder(path) ? [...exportsIn(path, onSkipped)] : [path];
  if (found.length === 0) yield { file: path, error: "this folder holds no .json file" };
  for (const file of found) yield typeof file === "string" ? readHandedIn(file) : file;
}

function* exportsIn(
  folder: string,
  onSkipped: (file: string) => void,
): Generator<string | HandedIn> {
  let entries;
  try {
    entries = explained("cannot be read", () => readdirSync(folder, { withFileTypes: true }));
  } catch (error) {
    return yield { file: folder, error: (error as Error).message };
  }
  for (const entry of entries.sort((a, b) => NATURAL_ORDER.compare(a.name, b.name))) {
    const path = join(folder, entry.name);
    if (CLUTTER.test(entry.name)) continue;
    if (entry.isDirectory()) yield* exportsIn(path, onSkipped);
    else if (EXPORT.test(entry.name) && !entry.isFIFO()) yield path;
    else onSkipped(path);
  }
}

/** The work in one file. It never throws. */
export function readHandedIn(file: string): HandedIn {
  try {
    return { file, ...readExport(parseJson(readText(file))) };
  } catch (error) {
    const { message } = error as Error;
    const cause = error instanceof InputError ? message : `cannot be read: ${message}`;
    return { file, error: cause.replace(`${file}: `, "") };
  }
}
