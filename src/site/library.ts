// dist/lib: the library and the commands. Types are checked by `npm run lint`, and not here.
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import type TypeScript from "typescript";
import { BUILT_LIBRARY, preparedLibrary } from "../debugger/node/library.js";
import { bundleForBrowsers } from "./bundles/browser-bundle.js";
import { filesIn } from "./fingerprint.js";
import { LIB, ROOT, SOURCE } from "./paths.js";

// An `import` would first have Node scan all of the compiler for its exports.
const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");

/** The folders of Java and C++ that the debugger compiles with a user's program. */
const RUNTIMES = ["java/node/runtime", "java/node/copy", "cpp/build/runtime"].map((path) =>
  join("debugger", path),
);
const ENTRY_POINTS = ["index.ts", "browser.ts", "node.ts", "text.ts"];
const SITE_ONLY = /^(site|notebook)[\\/]/;

const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);

/** Brings dist/lib up to date, but for its type declarations. */
export async function buildLibrary(): Promise<void> {
  compileChangedModules();
  fs.chmodSync(join(LIB, "cli", "main.js"), 0o755);
  for (const folder of RUNTIMES) {
    fs.rmSync(join(LIB, folder), { recursive: true, force: true });
    fs.cpSync(join(SOURCE, folder), join(LIB, folder), { recursive: true });
  }
  fs.writeFileSync(BUILT_LIBRARY, JSON.stringify(preparedLibrary(() => [])));
  await bundleForBrowsers();
}

/** Writes the type declarations of the entry points, and of all that they import. */
export function writeDeclarations(): void {
  const entryPoints = ENTRY_POINTS.map((file) => join(SOURCE, file));
  ts.createProgram(entryPoints, { ...options, noCheck: true, emitDeclarationOnly: true }).emit();
}

function compileChangedModules(): void {
  const modules = filesIn(SOURCE)
    .map((file) => relative(SOURCE, file))
    .filter((path) => /(?<!\.d)\.ts$/.test(path) && !SITE_ONLY.test(path));
  const sourceOf = new Map(
    modules.map((path) => [join(LIB, path.replace(/ts$/, "js")), join(SOURCE, path)]),
  );
  fs.mkdirSync(LIB, { recursive: true });
  for (const built of filesIn(LIB)) {
    if (built.endsWith(".js") && !sourceOf.has(built)) fs.rmSync(built);
  }
  for (const [built, source] of sourceOf) {
    if (changedAt(built) <= changedAt(source)) compile(source, built);
  }
}

function changedAt(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
}

/** esbuild would be quicker, but drops the comments that the inspector shows of our classes. */
function compile(source: string, built: string): void {
  const { outputText, diagnostics = [] } = ts.transpileModule(fs.readFileSync(source, "utf8"), {
    fileName: source,
    reportDiagnostics: true,
    compilerOptions: { ...options, module: ts.ModuleKind.Preserve },
  });
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  fs.mkdirSync(dirname(built), { recursive: true });
  fs.writeFileSync(built, outputText);
}
