// `npm run build`: the library and commands into dist/lib, the site into dist/site.
// With `--pages`, only the notebook's pages are built, which is quicker while writing them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, cpSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BUILT_LIBRARY, preparedLibrary } from "../debugger/node/library.js";
import { pointAssetsAtSite } from "./bundles/assets.js";
import { bundleForBrowsers } from "./bundles/browser-bundle.js";
import { filesIn, fingerprintOf, unlessCurrent } from "./fingerprint.js";
import { forgetLoadedData } from "./framework/framework.js";
import { LICENCES } from "./bundles/libraries.js";
import { MODULE_MANIFEST } from "./bundles/module-manifest.js";
import { ROOT, SITE, SOURCE } from "./paths.js";
import { narrowBuiltSearch } from "./framework/search.js";

const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "observablehq.config.ts"];
const JAVA_RUNTIME = join("debugger", "java", "node", "runtime");
const STAMP = join(ROOT, "dist", "build.stamp");

async function run(program: string, ...options: string[]): Promise<void> {
  const file = fileURLToPath(import.meta.resolve(program));
  const env = { ...process.env, OBSERVABLE_TELEMETRY_DISABLE: "true" };
  // Standard output stays clean, as `npm pack` also starts this build.
  const child = spawn(process.execPath, [file, ...options], { cwd: ROOT, env, stdio: "pipe" });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => output.push(data));
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`${program} failed:\n${Buffer.concat(output)}`);
}

async function buildLibrary(): Promise<void> {
  rmSync(join(ROOT, "dist", "lib"), { recursive: true, force: true });
  // Types are checked by `npm run lint`, which spares everyone who only installs.
  await run("typescript/bin/tsc", "--noCheck");
  rmSync(join(ROOT, "dist", "lib", "site"), { recursive: true });
  chmodSync(join(ROOT, "dist", "lib", "cli", "main.js"), 0o755);
  cpSync(join(SOURCE, JAVA_RUNTIME), join(ROOT, "dist", "lib", JAVA_RUNTIME), { recursive: true });
  writeFileSync(BUILT_LIBRARY, JSON.stringify(preparedLibrary(() => [])));
  await bundleForBrowsers();
}

async function buildPages(): Promise<void> {
  forgetLoadedData();
  await run("@observablehq/framework/dist/bin/observable.js", "build");
  narrowBuiltSearch();
  copyFileSync(LICENCES, join(SITE, "licences.txt"));
  // Without it, GitHub Pages leaves out the folders whose names begin with an underscore.
  writeFileSync(join(SITE, ".nojekyll"), "");
}

async function buildAll(): Promise<void> {
  console.error("Building Boardglass…");
  // Framework empties the site's folder, so the reference is written beside it and moved in last.
  const reference = join(ROOT, "dist", "api");
  const buildReference = async (): Promise<void> =>
    (await import("./api/api-reference.js")).writeApiReference(reference);
  await Promise.all([buildPages(), buildLibrary().then(buildReference)]);
  renameSync(reference, join(SITE, "api"));
  pointAssetsAtSite();
}

try {
  if (process.argv.includes("--pages")) {
    rmSync(STAMP, { force: true });
    await buildPages();
  } else {
    const sources = filesIn(SOURCE).filter((file) => file !== MODULE_MANIFEST);
    const inputs = [...sources, ...SETTINGS.map((file) => join(ROOT, file))];
    await unlessCurrent(STAMP, fingerprintOf(inputs), buildAll);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
