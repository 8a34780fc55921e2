// Framework would fetch libraries from a CDN. Filling its cache from node_modules keeps it offline.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { build, type Plugin } from "esbuild";
import { filesIn, fingerprintOf, unlessCurrent } from "../fingerprint.js";
import { writeLicences } from "./licences.js";
import { CACHE, ROOT, SOURCE } from "../paths.js";

/** Framework looks these up because its client mentions them. No page of ours loads them from it. */
const NEVER_LOADED = [
  ...["@duckdb/duckdb-wasm", "@observablehq/inputs", "@observablehq/plot", "apache-arrow"],
  ...["@observablehq/sample-datasets", "arquero", "d3", "d3-dsv", "echarts", "htl", "isoformat"],
  ...["katex", "leaflet", "lodash", "mapbox-gl", "mermaid", "parquet-wasm", "react", "react-dom"],
  "topojson-client",
];

/** Framework, TypeDoc and our data loaders copy code of these into the site. */
const COPIED_BY_TOOLS = [
  ...["@observablehq/framework", "@observablehq/inspector", "@observablehq/runtime"],
  ...["isoformat", "minisearch", "typedoc", "lunr", "@mermaid-js/tiny"],
];

/** The licences of the libraries in the site. */
export const LICENCES = join(CACHE, "_node", "licences.txt");

const require = createRequire(join(ROOT, "package.json"));

/** Bundles every library that browser code imports, to where Framework expects to find it. */
export async function provideLibraries(): Promise<void> {
  for (const name of NEVER_LOADED) {
    mkdirSync(join(CACHE, "_npm", `${name}@0.0.0`), { recursive: true });
  }
  const imports = await libraryImports();
  const entryPoints = imports.map((specifier) => ({ in: specifier, out: cacheNameOf(specifier) }));
  const fingerprint = fingerprintOf(
    [join(ROOT, "package-lock.json")],
    entryPoints.map(({ out }) => out),
  );
  const outdir = join(CACHE, "_node");

  await unlessCurrent(join(CACHE, "libraries.stamp"), fingerprint, async () => {
    rmSync(outdir, { recursive: true, force: true });
    // One build with splitting, so that libraries which share a dependency share one copy of it.
    const { metafile } = await build({
      metafile: true,
      entryPoints,
      outdir,
      absWorkingDir: ROOT,
      chunkNames: "shared@0/[name]-[hash]",
      bundle: true,
      splitting: true,
      minify: true,
      format: "esm",
      target: "es2022",
      logLevel: "error",
      define: { "process.env.NODE_ENV": '"production"' },
      plugins: [withoutNodeModules],
    });
    writeLicences(metafile, LICENCES, COPIED_BY_TOOLS);
  });
}

/** The packages that the modules in the ui folders import, themselves or through other modules. */
async function libraryImports(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: filesIn(SOURCE).filter((file) =>
      /(^|[\\/])ui[\\/].*\.ts$/.test(relative(SOURCE, file)),
    ),
    outdir: CACHE,
    bundle: true,
    splitting: true,
    format: "esm",
    packages: "external",
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  const packages = imports.filter(({ external, path }) => external && !path.includes(":"));
  return [...new Set(packages.map(({ path }) => path))].sort();
}

/** `lit-html/directive.js` is cached as `lit-html@3.3.1/directive`. */
export function cacheNameOf(specifier: string): string {
  const [, name, file = "index"] =
    /^((?:@[^/]+\/)?[^/]+)(?:\/(.+?)(?:\.js)?)?$/.exec(specifier) ?? [];
  let folder = dirname(require.resolve(specifier));
  while (!existsSync(join(folder, "package.json"))) folder = dirname(folder);
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `${name}@${version}/${file}`;
}

/** Some libraries import Node's modules on paths that a browser never takes. */
const withoutNodeModules: Plugin = {
  name: "without Node's modules",
  setup(bundler) {
    const filter = new RegExp(`^(node:.*|${builtinModules.join("|")})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "nothing" }));
    bundler.onLoad({ filter: /./, namespace: "nothing" }, () => ({
      contents: "module.exports = {}",
    }));
  },
};
