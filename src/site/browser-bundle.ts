import { join } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "./licences.js";
import { ROOT, SOURCE } from "./paths.js";

/** Makes `boardglass/browser` one file, so that it works with any bundler and with none. */
export async function bundleForBrowsers(): Promise<void> {
  const outfile = join(ROOT, "dist", "lib", "browser.js");
  const { metafile } = await build({
    entryPoints: [join(SOURCE, "browser.ts")],
    outfile,
    absWorkingDir: ROOT,
    bundle: true,
    // Names stay, as the inspector shows the names of its own classes and the source of its views.
    minifyWhitespace: true,
    format: "esm",
    target: "es2022",
    metafile: true,
    allowOverwrite: true,
    logLevel: "error",
  });
  writeLicences(metafile, outfile.replace(/js$/, "licences.txt"));
}
