import { writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { filesIn } from "../fingerprint.js";
import { MODULE_MANIFEST, SOURCE } from "../paths.js";

/** The paths of the modules in some folders that need neither the DOM nor Node. */
export function portableModulesIn(...folders: string[]): string[] {
  return folders
    .flatMap((folder) => filesIn(join(SOURCE, folder)))
    .map((file) => relative(SOURCE, file).replaceAll(sep, "/"))
    .filter((path) => path.endsWith(".ts") && !/\/(ui|node)\//.test(path));
}

/** Lets an inspector import a module by its path, and get the very one that the page runs. */
export function writeModuleManifest(): void {
  const entries = portableModulesIn("moldable", "input", "games", "referee", "course").map(
    (path) => `  "${path}": () => import("../../${path.replace(/ts$/, "js")}"),\n`,
  );
  writeFileSync(MODULE_MANIFEST, `export const MODULES = {\n${entries.join("")}};\n`);
}
