import { realpathSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { InputError } from "../../input/input-error.js";
import { isFolder, readText } from "../../node/files.js";
import { packageFile } from "../../node/package-file.js";
import { compile } from "../javascript/compile/compile.js";
import { nodeNameOf, providedAs, STAND_INS } from "../javascript/provided/catalogue.js";
import { SourceError, type Program } from "../program.js";
import { useInstalledTypeScript } from "./library.js";
import { nodeSources } from "./node-sources.js";
import { inProgram, machineFor } from "./outside.js";
import { Project } from "./project.js";
import { refuseModuleMocks, vitestProjectOf } from "./vitest-project.js";

const MAX_MEGABYTES = 4;

const RUNNABLE = /\.([mc]?[jt]s|[jt]sx)$/i;

/**
 * A file and all that it imports from the disk, by their paths from its folder. A file that does
 * not compile is taken as it is, so that the debugger can show the faulty line.
 */
export function readProgram(file: string): Program {
  if (isFolder(file)) {
    throw new InputError(
      `${file}: this folder has no Java or C++. For TypeScript or JavaScript, name the file to run`,
    );
  }
  useInstalledTypeScript();
  const text = readText(file, MAX_MEGABYTES);
  if (!RUNNABLE.test(file)) {
    throw new InputError(
      `${file}: the debugger runs Java, C++, and .ts, .mts, .js and .mjs files; name one of those`,
    );
  }
  const start = realpathSync(file);
  const folder = dirname(start);
  const pathOf = (onDisk: string): string => relative(folder, onDisk).replaceAll(sep, "/");
  const project = new Project(start);
  const [entry, { compilerOptions }] = [pathOf(start), project];
  const files: Record<string, string> = { [entry]: text };
  const resolutions: Record<string, Record<string, string>> = {};
  const esModules = project.isEsModule(start) ? [entry] : [];
  const folders = { folder: inProgram(folder), currentFolder: inProgram(".") };
  const program = { files, entry, compilerOptions, resolutions, esModules, ...folders };
  const unread = [entry];
  const provided = new Set<string>();

  function take(importer: string, specifier: string, onDisk: string | undefined): void {
    if (!onDisk || !(RUNNABLE.test(onDisk) || onDisk.endsWith(".json"))) return;
    (resolutions[importer] ??= {})[specifier] = pathOf(onDisk);
    read(onDisk);
  }

  function read(onDisk: string): void {
    const path = pathOf(onDisk);
    if (Object.hasOwn(files, path)) return;
    files[path] = readText(onDisk, MAX_MEGABYTES);
    if (project.isEsModule(onDisk)) esModules.push(path);
    unread.push(path);
  }

  function readImports(): void {
    for (let importer = unread.shift(); importer; importer = unread.shift()) {
      for (const { specifier, isRequired } of importsOf(importer, program)) {
        const name = nodeNameOf(specifier) ?? specifier;
        if (/^(vitest$|prompt-sync$|vite\/module-runner$|node:|boardglass(\/|$))/.test(name))
          provided.add(name);
        else
          take(importer, specifier, project.find(specifier, resolve(folder, importer), isRequired));
      }
    }
  }

  const vitest = vitestProjectOf(start, text, project);
  if (!vitest) refuseEs5(file, compilerOptions);
  vitest?.setup.config.setupFiles.forEach(read);
  readImports();
  if (vitest) refuseModuleMocks(files);
  const imported = new Set(Object.keys(files));
  for (const [name, onDisk] of Object.entries(vitest?.modules ?? {})) take(STAND_INS, name, onDisk);
  for (const { name, path, text } of nodeSources(provided, files)) {
    (resolutions[STAND_INS] ??= {})[name] = path;
    files[path] = text;
  }
  readImports();
  for (const name of provided) {
    for (const needed of providedAs(name)?.needs ?? [])
      if (!resolutions[STAND_INS]?.[needed])
        take(STAND_INS, needed, project.findPackage(needed, packageFile()));
    readImports();
  }
  const standIns = Object.keys(files).filter((path) => !imported.has(path));
  const whole = { ...program, standIns, machine: machineFor(files) };
  if (!vitest) return whole;
  const { config } = vitest.setup;
  const setupFiles = config.setupFiles.map(pathOf);
  return { ...whole, vitest: { ...vitest.setup, config: { ...config, setupFiles } } };
}

/** Classes, `let` and `for…of` behave otherwise once tsc has turned them into ES5. */
function refuseEs5(file: string, { target, noEmit }: Program["compilerOptions"] = {}): void {
  if (noEmit || !/^es[35]$/i.test(String(target)) || !/\.[mc]?tsx?$/i.test(file)) return;
  throw new InputError(
    `${file}: the debugger cannot run the target ${String(target).toUpperCase()}; set "target" to "ES2015" or later in tsconfig.json`,
  );
}

function importsOf(path: string, program: Program): { specifier: string; isRequired: boolean }[] {
  try {
    const { requests, isCommonJs } = compile(path, program);
    return requests.map(({ specifier }) => ({ specifier, isRequired: isCommonJs }));
  } catch (error) {
    if (error instanceof SourceError) return [];
    throw error;
  }
}
