import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { writeLicences } from "./licences.js";
import { LIB, ROOT, SOURCE } from "../paths.js";

const CHARTS = "browser.charts";

/**
 * Makes `boardglass/browser` one file, so that it works with any bundler and with none. Only Plot
 * lies in a second one, which is fetched for the first chart.
 */
export async function bundleForBrowsers(): Promise<void> {
  const { metafile } = await build({
    entryPoints: {
      browser: join(SOURCE, "browser.ts"),
      [CHARTS]: join(SOURCE, "inspector", "ui", "content", "plot.ts"),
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
    plugins: [chartsApart],
  });
  writeLicences(metafile, join(LIB, "browser.licences.txt"));
}

/** esbuild's own splitting would move shared code to a third file, which every page would need. */
const chartsApart: Plugin = {
  name: "charts apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/plot\.js$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: `./${CHARTS}.js`, external: true } : undefined,
    );
  },
};
