import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { writeLicences } from "./licences.js";
import { LIB, ROOT, SOURCE } from "../paths.js";

const CHARTS = "browser.charts";
const COMPILER = "browser.typescript";

/**
 * Makes `boardglass/browser` one file, so that it works with any bundler and with none. Only Plot and
 * TypeScript lie beside it, and are fetched for the first chart and the first code that has types.
 */
export async function bundleForBrowsers(): Promise<void> {
  const { metafile } = await build({
    entryPoints: {
      browser: join(SOURCE, "browser.ts"),
      [CHARTS]: join(SOURCE, "inspector", "ui", "content", "plot.ts"),
      [COMPILER]: "typescript",
    },
    outdir: LIB,
    absWorkingDir: ROOT,
    bundle: true,
    // Names stay, as the inspector shows the names of its own classes and the source of its views.
    minifyWhitespace: true,
    format: "esm",
    target: "es2022",
    metafile: true,
    allowOverwrite: true,
    logLevel: "error",
    plugins: [loadedOnDemand(/^\.\/plot\.js$/, CHARTS), loadedOnDemand(/^typescript$/, COMPILER)],
  });
  writeLicences(metafile, join(LIB, "browser.licences.txt"));
}

/** esbuild's own splitting would move shared code to a third file, which every page would need. */
function loadedOnDemand(filter: RegExp, bundle: string): Plugin {
  return {
    name: bundle,
    setup: (bundler) =>
      bundler.onResolve({ filter }, ({ kind }) =>
        kind === "dynamic-import" ? { path: `./${bundle}.js`, external: true } : undefined,
      ),
  };
}
