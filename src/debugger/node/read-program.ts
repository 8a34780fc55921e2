import { realpathSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { InputError } from "../../input/input-error.js";
import { readText } from "../../node/files.js";
import { packageFile } from "../../node/package-file.js";
import { compile } from "../javascript/compile/compile.js";
import { isTestFile } from "../javascript/modules.js";
import { nodeNameOf, providedAs, STAND_INS } from "../javascript/provided/catalogue.js";
import { SourceError, type Program } from "../program.js";
import { useInstalledTypeScript } from "./library.js";
import { inProgram } from "./outside.js";
import { Project } from "./project.js";

const MAX_MEGABYTES = 4;

const RUNNABLE = /\.([mc]?[jt]s|[jt]sx)$/i;

/**
 * A file and all that it imports from the disk, by their paths from its folder. A file that does
 * not compile is taken as it is, so that the debugger can show the faulty line.
 */
export function readProgram(file: string): Program {
  useInstalledTypeScript();
  const text = readText(file, MAX_MEGABYTES);
  if (!RUNNABLE.test(file)) {
    throw new InputError(
      `${file}: the debugger runs .ts, .mts, .js and .mjs files; name one of those`,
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
    const path = pathOf(onDisk);
    (resolutions[importer] ??= {})[specifier] = path;
    if (Object.hasOwn(files, path)) return;
    files[path] = readText(onDisk, MAX_MEGABYTES);
    if (project.isEsModule(onDisk)) esModules.push(path);
    unread.push(path);
  }

  function readImports(): void {
    for (let importer = unread.shift(); importer; importer = unread.shift()) {
      for (const { specifier, isRequired } of importsOf(importer, program)) {
        const name = nodeNameOf(specifier) ?? specifier;
        if (/^(vitest$|prompt-sync$|node:|boardglass(\/|$))/.test(name)) provided.add(name);
        else
          take(importer, specifier, project.find(specifier, resolve(folder, importer), isRequired));
      }
    }
  }

  if (isTestFile(entry) && !text.includes("node:test")) provided.add("vitest");
  readImports();
  const imported = new Set(Object.keys(files));
  for (const name of provided) {
    for (const needed of providedAs(name)?.needs ?? [])
      take(STAND_INS, needed, project.findPackage(needed, packageFile()));
    readImports();
  }
  return { ...program, standIns: Object.keys(files).filter((path) => !imported.has(path)) };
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
