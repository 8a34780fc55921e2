import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, resolve, sep } from "node:path";
import { InputError } from "../../input/input-error.js";
import { provideTypeScript } from "../../input/typescript.js";
import { folderOf } from "../paths.js";
import type { SourceFile } from "../reading/declaration.js";
import { languageOf } from "../reading/languages.js";
import {
  checkZipSize,
  isCode,
  reasonAgainstFile,
  reasonAgainstFolder,
  SourceFilter,
} from "../reading/source-filter.js";
import { explained, readText } from "../../node/files.js";

provideTypeScript(() => createRequire(import.meta.url)("typescript"));

/** Collects the source files that paths, folders, globs and zips stand for, each file once. */
export class SourceFinder {
  readonly filter: SourceFilter;
  private readonly seen = new Set<string>();

  constructor(keepsTests = false) {
    this.filter = new SourceFilter(keepsTests);
  }

  /** The sources at some paths, then the stubs of planned classes at some others. */
  async find(paths: readonly string[], planned: readonly string[] = []): Promise<SourceFile[]> {
    // The stubs are claimed first, as they may lie among the other files.
    const stubs = (await this.read(planned)).map((stub) => ({ ...stub, planned: true }));
    return [...(await this.read(paths)), ...stubs];
  }

  /** All files are counted against the limits before one is read. */
  private async read(paths: readonly string[]): Promise<SourceFile[]> {
    const files: string[][] = [];
    for (const path of paths) files.push(await this.filesAt(path));
    const sources: SourceFile[] = [];
    for (const file of files.flat()) {
      if (isZip(file)) {
        sources.push(...(await this.unzip(file)));
        continue;
      }
      const text = readText(file);
      if (paths.includes(file) || this.filter.keeps(file, text))
        sources.push({ path: portable(file), text });
    }
    return sources;
  }

  private async filesAt(path: string): Promise<string[]> {
    if (!existsSync(path) && /[*?[{]/.test(path)) return this.filesMatching(path);
    const stats = explained(`${path}: cannot be read`, () => statSync(path));
    if (stats.isDirectory()) return this.filesIn(path, "");
    if (isZip(path)) {
      checkZipSize(path, stats.size);
      return [path];
    }
    if (languageOf(path)) return this.take(path, stats.size);
    throw new InputError(
      `${path}: it is not TypeScript, JavaScript, Java or C++; name source files, a folder or a zip`,
    );
  }

  private async filesMatching(glob: string): Promise<string[]> {
    const { default: picomatch } = await import("picomatch");
    const { base, glob: rest } = picomatch.scan(glob.replaceAll(sep, "/"));
    const matches = picomatch(rest || "*");
    const fits = (path: string): boolean => path !== "" && (matches(path) || fits(folderOf(path)));
    let hasMatch = false;
    const isChosen = (path: string): boolean => fits(path) && (hasMatch = true);
    const files = existsSync(base || ".") ? this.filesIn(base || ".", "", isChosen) : [];
    if (hasMatch) return files;
    throw new InputError(`${glob}: no source file matches it; check the pattern`);
  }

  private filesIn(
    top: string,
    inside: string,
    isChosen = (path: string) => !!path,
    above: string[] = [],
  ): string[] {
    const folder = join(top, inside);
    const real = explained(`${folder}: cannot be read`, () => realpathSync.native(folder));
    // A link may lead back to a folder that holds it.
    if (above.includes(real)) return [];
    const entries = explained(`${folder}: cannot be read`, () =>
      readdirSync(folder, { withFileTypes: true }),
    );
    const names = new Set(entries.map(({ name }) => name));
    return entries
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = posix.join(inside, entry.name);
        const file = join(folder, entry.name);
        if (entry.isSymbolicLink() && !existsSync(file)) return [];
        const kind = entry.isSymbolicLink() ? statSync(file) : entry;
        if (kind.isDirectory()) {
          return this.filter.leavesOut(file, reasonAgainstFolder(path))
            ? []
            : this.filesIn(top, path, isChosen, [...above, real]);
        }
        if (!kind.isFile() || !isCode(path) || !isChosen(path)) return [];
        const reason = reasonAgainstFile(entry.name, (name) => names.has(name));
        return this.filter.leavesOut(file, reason) ? [] : this.take(file, statSync(file).size);
      });
  }

  private take(file: string, size: number): string[] {
    const real = realpathSync.native(file);
    if (this.seen.has(real)) return [];
    this.seen.add(real);
    this.filter.take(file, size);
    return [file];
  }

  private async unzip(file: string): Promise<SourceFile[]> {
    const { sourcesInZip } = await import("../reading/zip.js");
    const bytes = explained(`${file}: cannot be read`, () => readFileSync(file));
    return sourcesInZip(portable(file), bytes, this.filter);
  }
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Whole paths let imports between two named folders be followed, wherever the command is called. */
function portable(file: string): string {
  return resolve(file).replaceAll(sep, "/").normalize();
}
