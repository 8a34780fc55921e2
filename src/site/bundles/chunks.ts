// A page needs some 150 of our modules, and the debugger's worker 100 more for each run. Joined into
// chunks, they take a fraction of the requests. A module's own file then only passes on its exports.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, posix, relative, sep } from "node:path";
import { filesIn } from "../fingerprint.js";
import { MODULE_MANIFEST } from "../paths.js";
import { ScopedModule, variableOf } from "./scoped-module.js";

const PRELOAD = /<link rel="modulepreload" href="[^"]*?(_import\/[^"]+)">\n/g;

/** It can import any module, which says nothing about what is needed together. */
const MANIFEST = `/${basename(MODULE_MANIFEST, "js")}`;

/** Joins the modules of a built site. A copy of them as they were goes to `originals`. */
export function joinModules(site: string, originals: string): void {
  rmSync(originals, { recursive: true, force: true });
  cpSync(join(site, "_import"), join(originals, "_import"), { recursive: true });
  new Chunks(site).write();
}

class Chunks {
  private readonly modules = new Map<string, ScopedModule>();
  private readonly pages: string[];
  /** The chunk of each module that is in one. A module comes after those that it imports. */
  private readonly chunkOf = new Map<string, string>();
  private readonly isJoinable = new Map<string, boolean>();

  constructor(private readonly site: string) {
    const paths = filesIn(site).map((file) => relative(site, file).replaceAll(sep, "/"));
    this.pages = paths.filter((path) => path.endsWith(".html"));
    for (const path of paths.filter((each) => /^_import\/.*\.js$/.test(each))) {
      this.modules.set(path, new ScopedModule(path, this.read(path), (other) => this.at(other)));
    }
    this.divide();
  }

  write(): void {
    mkdirSync(join(this.site, "_import", "chunks"));
    for (const chunk of new Set(this.chunkOf.values())) this.writeChunk(chunk);
    for (const [path, chunk] of this.chunkOf) this.writeForwarder(path, chunk);
    for (const page of this.pages) this.preloadChunks(page);
  }

  /** Modules share a chunk if the same pages, workers and later imports need them. */
  private divide(): void {
    const needs = this.needs();
    const chunks = new Map<string, string>();
    for (const path of new Set(needs.flatMap((need) => [...need]))) {
      if (!this.canJoin(path)) continue;
      // What needs no DOM stays apart, so that it can be imported without the rest.
      const key = [path.includes("/ui/"), ...needs.map((need) => need.has(path))].join();
      const name = `_import/chunks/${chunks.size}-${posix.basename(path)}`;
      if (!chunks.has(key)) chunks.set(key, name);
      this.chunkOf.set(path, chunks.get(key) as string);
    }
  }

  /** What each page and worker runs at its start, and what is sure to have run after a later import. */
  private needs(): Set<string>[] {
    const modules = [...this.modules.values()].filter(({ path }) => !path.includes(MANIFEST));
    const starts = [
      ...this.pages.map((page) => preloadsIn(this.read(page))),
      ...modules.flatMap(({ resolved }) => resolved.map((path) => [path])),
    ].map((paths) => this.withImports(paths));
    const later = modules.flatMap(({ path, laterImports }) => {
      const [first = [path], ...others] = starts.filter((start) => start.has(path));
      const before = [...first].filter((each) => others.every((other) => other.has(each)));
      return laterImports.map((imported) => this.withImports([...before, imported]));
    });
    return [...starts, ...later];
  }

  /** Some of our modules and all that they import, in the order in which they run. */
  private withImports(paths: readonly string[], found = new Set<string>()): Set<string> {
    for (const path of paths) {
      if (found.has(path) || !this.modules.has(path)) continue;
      this.withImports(this.at(path).imports, found.add(path));
      // It moves behind its imports.
      found.delete(path);
      found.add(path);
    }
    return found;
  }

  /** A module stays as it is if it needs its own file, is in a cycle, or imports such a module. */
  private canJoin(path: string): boolean {
    const module = this.modules.get(path);
    if (module && !this.isJoinable.has(path)) {
      this.isJoinable.set(path, false);
      const canJoin = !module.needsOwnFile && module.imports.every((each) => this.canJoin(each));
      this.isJoinable.set(path, canJoin);
    }
    return this.isJoinable.get(path) ?? true;
  }

  private writeChunk(chunk: string): void {
    const isMember = (path: string): boolean => this.chunkOf.get(path) === chunk;
    const members = [...this.chunkOf.keys()].filter(isMember).map((path) => this.at(path));
    const imports = [...new Set(members.flatMap((member) => member.imports))]
      .filter((path) => !isMember(path))
      .map((path) => this.importOf(path, chunk));
    const bodies = members.map(
      ({ path, expression }) => `export const ${variableOf(path)} = ${expression};`,
    );
    this.save(chunk, [...imports, ...bodies].join("\n"));
  }

  private writeForwarder(path: string, chunk: string): void {
    const names = [...this.at(path).exports.keys()].join(", ");
    const imported = `import { ${variableOf(path)} } from ${addressOf(chunk, path)};`;
    this.save(path, `${imported}\nexport const { ${names} } = ${variableOf(path)};\n`);
  }

  private importOf(path: string, importer: string): string {
    const chunk = this.chunkOf.get(path);
    const names = chunk ? `{ ${variableOf(path)} }` : `* as ${variableOf(path)}`;
    return `import ${names} from ${addressOf(chunk ?? path, importer)};`;
  }

  private preloadChunks(page: string): void {
    const html = this.read(page);
    const rest = html.replace(PRELOAD, "");
    const preloaded = new Set<string>();
    const replace = (link: string, path: string): string => {
      const chunk = this.chunkOf.get(path);
      if (!chunk) return link;
      const ofChunk = preloaded.has(chunk) ? "" : link.replace(path, chunk);
      preloaded.add(chunk);
      return rest.includes(path) ? link + ofChunk : ofChunk;
    };
    this.save(page, html.replace(PRELOAD, replace));
  }

  private at(path: string): ScopedModule {
    return this.modules.get(path) as ScopedModule;
  }

  private read(path: string): string {
    return readFileSync(join(this.site, path), "utf8");
  }

  private save(path: string, text: string): void {
    writeFileSync(join(this.site, path), text);
  }
}

function preloadsIn(html: string): string[] {
  return [...html.matchAll(PRELOAD)].map((link) => link[1] as string);
}

function addressOf(path: string, importer: string): string {
  return JSON.stringify(`./${posix.relative(posix.dirname(importer), path)}`);
}
