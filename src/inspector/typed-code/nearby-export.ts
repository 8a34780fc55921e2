import { FORMER_NAMES } from "../../former-names.js";
import { exportsOf, type Codebase } from "../codebase.js";

const EXPORT = /^export (?:abstract |async )?(?:class|const|function\*?) ([\w$]+)/gm;

/**
 * What a name means near a file that does not import it: in the file's folder and below, then in
 * the folders above and in moldable. So a stored view outlives a change of its class's imports.
 */
export async function nearbyExport(
  name: string,
  home: string,
  codebase: Codebase,
): Promise<unknown> {
  if (Object.hasOwn(globalThis, name)) return undefined;
  const { files } = await codebase.index();
  const moved = FORMER_NAMES.filter(([, former]) => former === name);
  const present = Object.entries(files)
    .filter(([, text]) => [...text.matchAll(EXPORT)].some(([, exported]) => exported === name))
    .map(([path]) => [path, name, path] as const);
  const candidates = [...moved, ...present];
  const [, , file, newName = name] =
    candidates.find(([path]) => path.startsWith(folderOf(home))) ??
    candidates.find(([path]) => home.startsWith(folderOf(path)) || path.startsWith("moldable/")) ??
    [];
  return file && (await exportsOf(codebase, file))?.[newName];
}

function folderOf(path: string): string {
  return path.replace(/[^\\/]*$/, "");
}
