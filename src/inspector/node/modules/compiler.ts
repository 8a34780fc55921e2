// Compiles one of the user's modules with esbuild, which finds imports as TypeScript does.
import { relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type BuildFailure, type ImportKind, type Plugin } from "esbuild";
import { readText } from "../../../node/files.js";

/** An import that leads nowhere. */
export interface MissingImport {
  readonly specifier: string;
  readonly folder: string;
  readonly kind: ImportKind;
}

/** What a compilation depends on, and so is worth watching. */
export interface Inputs {
  readonly files: string[];
  readonly missing: MissingImport[];
}

/** A module as JavaScript, or the place and the cause of its first fault. */
export interface Compiled {
  readonly inputs: Inputs;
  readonly source?: string;
  readonly isCommonJs?: boolean;
  readonly fault?: string;
}

const BARE = /^[^./]/;
const SETTINGS = { bundle: true, write: false, platform: "node", logLevel: "silent" } as const;

/** Compiles a file, with the JSON that it imports. Its other imports are left for Node to load. */
export async function compileModule(file: string): Promise<Compiled> {
  const inputs: Inputs = { files: [file], missing: [] };
  try {
    const { outputFiles, metafile } = await build({
      ...SETTINGS,
      entryPoints: [file],
      plugins: [oneModuleOnly(inputs)],
      metafile: true,
      treeShaking: false,
      format: "esm",
      target: `node${process.versions.node}`,
      sourcemap: "inline",
      outfile: `${file}.js`,
    });
    const isCommonJs = Object.values(metafile.inputs).at(-1)?.format === "cjs";
    return { inputs, source: outputFiles[0]?.text ?? "", isCommonJs };
  } catch (error) {
    const { location, text } = (error as BuildFailure).errors?.[0] ?? { text: String(error) };
    const place = location
      ? `${location.file}:${location.line}:${location.column + 1}`
      : relative(".", file);
    return { inputs, fault: `${place}: ${text}` };
  }
}

/** Whether an import that led nowhere leads to a file by now. */
export async function resolvesNow({ specifier, folder, kind }: MissingImport): Promise<boolean> {
  let isFound = false;
  const probe: Plugin = {
    name: "probe",
    setup: (bundler) =>
      bundler.onStart(async () => {
        const { errors } = await bundler.resolve(specifier, { kind, resolveDir: folder });
        isFound = errors.length === 0;
      }),
  };
  await build({ ...SETTINGS, stdin: { contents: "" }, plugins: [probe] });
  return isFound;
}

function oneModuleOnly({ files, missing }: Inputs): Plugin {
  return {
    name: "one module only",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || kind === "entry-point") return undefined;
        if (/^boardglass(\/|$)/.test(path)) return { path, external: true };
        const found = await bundler.resolve(path, { kind, resolveDir, pluginData: "inner" });
        if (found.errors.length > 0) missing.push({ specifier: path, folder: resolveDir, kind });
        const isFound = found.errors.length === 0 && !found.external;
        if (isFound && found.path.endsWith(".json")) {
          files.push(resolve(found.path));
          return { path: found.path };
        }
        const isPackage = BARE.test(path) && (!isFound || found.path.includes("node_modules"));
        if (isPackage) return { path, external: true };
        return isFound
          ? { path: pathToFileURL(found.path).href, external: true }
          : { errors: found.errors };
      });
      bundler.onLoad({ filter: /./ }, ({ path }) => ({
        contents: readText(path),
        loader: "default",
      }));
    },
  };
}
