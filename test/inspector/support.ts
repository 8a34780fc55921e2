import { readFileSync } from "node:fs";
import { join } from "node:path";
import { indexSources } from "../../src/inspector/node/source-index.js";
import { portableModulesIn } from "../../src/site/bundles/module-manifest.js";
import { SOURCE } from "../../src/site/paths.js";

const read = (path) => [path, readFileSync(join(SOURCE, path), "utf8")];
const index = indexSources(Object.fromEntries(portableModulesIn("games", "moldable").map(read)));

/** The project's source, as the notebook's inspectors know it. */
export const codebase = {
  index: () => index,
  load: (specifier, from) => import(join(SOURCE, from, "..", specifier)).catch(() => undefined),
};
