// The program that builds the notebook's pages into dist/site.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "@observablehq/framework/dist/build.js";
import { readConfig } from "@observablehq/framework/dist/config.js";
import { joinModules } from "../bundles/chunks.js";
import { LICENCES } from "../bundles/libraries.js";
import { fingerprintOfProject } from "../fingerprint.js";
import { SITE, UNJOINED } from "../paths.js";
import { loadAllData } from "./data-loaders.js";
import { narrowBuiltSearch } from "./search.js";

process.env.OBSERVABLE_TELEMETRY_DISABLE = "true";
const config = await readConfig();
await loadAllData();

// For every import, Framework would hash all the modules that it leads to, which takes most of the
// build. One hash of the whole project in each module's name keeps caches just as fresh.
const fingerprint = fingerprintOfProject();
config.loaders.getModuleHash = () => fingerprint;
config.loaders.getLocalModuleHash = async () => fingerprint;
config.loaders.resolveImportPath = (path) => `/_import${path}`;

await build({ config });
joinModules(SITE, UNJOINED);
narrowBuiltSearch();
copyFileSync(LICENCES, join(SITE, "licences.txt"));
// Without it, GitHub Pages leaves out the folders whose names begin with an underscore.
writeFileSync(join(SITE, ".nojekyll"), "");
