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
  const candidates = Object.entries(files)
    .filter(([, text]) => [...text.matchAll(EXPORT)].some(([, exported]) => exported === name))
    .map(([path]) => path);
  const file =
    candidates.find((path) => path.startsWith(folderOf(home))) ??
    candidates.find((path) => home.startsWith(folderOf(path)) || path.startsWith("moldable/"));
  return file && (await exportsOf(codebase, file))?.[name];
}

function folderOf(path: string): string {
  return path.replace(/[^\\/]*$/, "");
}
