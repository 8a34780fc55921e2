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

/** Readers begin here, so what this page needs is in their cache when they open a chapter. */
const FIRST_PAGE = "index.html";

/** The commands open these pages without the first one, so they get no more than they need. */
const PAGES_OF_COMMANDS = ["inspect.html", "notebook/debugger.html"];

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

  /**
   * Modules share a chunk if the same pages, workers and later imports need them. The chapters have no
   * say in how the first page's modules are divided, as they would cut them into forty small chunks.
   */
  private divide(): void {
    const pages = new Map(
      this.pages.map((page) => [page, this.withImports(preloadsIn(this.read(page)))]),
    );
    const workers = this.importers().flatMap(({ resolved }) =>
      resolved.map((path) => this.withImports([path])),
    );
    const starts = [...pages.values(), ...workers];
    const needs = [...starts, ...this.laterNeeds(starts)];
    const ofCommands = PAGES_OF_COMMANDS.flatMap((page) => pages.get(page) ?? []);
    const outsideChapters = [commonTo([...pages.values()]), ...ofCommands, ...workers];

    const chunks = new Map<string, string>();
    for (const path of new Set(needs.flatMap((need) => [...need]))) {
      if (!this.canJoin(path)) continue;
      const isOfFirstPage = pages.get(FIRST_PAGE)?.has(path);
      const neededBy = (isOfFirstPage ? outsideChapters : needs).map((need) => need.has(path));
      // What needs no DOM stays apart, so that it can be imported without the rest.
      const key = [path.includes("/ui/"), isOfFirstPage, ...neededBy].join();
      const name = `_import/chunks/${chunks.size}-${posix.basename(path)}`;
      if (!chunks.has(key)) chunks.set(key, name);
      this.chunkOf.set(path, chunks.get(key) as string);
    }
  }

  /** What is sure to have run after each later import, given what pages and workers run at their start. */
  private laterNeeds(starts: Set<string>[]): Set<string>[] {
    return this.importers().flatMap(({ path, laterImports }) => {
      const before = commonTo(starts.filter((start) => start.has(path))).add(path);
      return laterImports.map((imported) => this.withImports([...before, imported]));
    });
  }

  private importers(): ScopedModule[] {
    return [...this.modules.values()].filter(({ path }) => !path.includes(MANIFEST));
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
    const imports = this.importsOf(chunk).map((path) => this.importOf(path, chunk));
    const bodies = this.membersOf(chunk).map(
      ({ path, expression }) => `export const ${variableOf(path)} = ${expression};`,
    );
    this.save(chunk, [...imports, ...bodies].join("\n"));
  }

  private membersOf(chunk: string): ScopedModule[] {
    return [...this.chunkOf].flatMap(([path, its]) => (its === chunk ? this.at(path) : []));
  }

  /** The modules and libraries outside a chunk that it imports. */
  private importsOf(chunk: string): string[] {
    const imports = new Set(this.membersOf(chunk).flatMap((member) => member.imports));
    return [...imports].filter((path) => this.chunkOf.get(path) !== chunk);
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

  /** A page asks at once for every file that it will need, and for no joined module that it does not name. */
  private preloadChunks(page: string): void {
    const html = this.read(page);
    const rest = html.replace(PRELOAD, "");
    const fileOf = (path: string): string => this.chunkOf.get(path) ?? path;
    const named = preloadsIn(html).filter((path) => rest.includes(path));
    const files = new Set([...named, ...preloadsIn(html).map(fileOf)]);
    for (const file of files) for (const path of this.importsOf(file)) files.add(fileOf(path));

    const links = [...files]
      .filter((file) => file.startsWith("_import/") || !rest.includes(file))
      .map((file) => `<link rel="modulepreload" href=${addressOf(file, page)}>\n`);
    const start = html.search(PRELOAD);
    if (start >= 0) this.save(page, rest.slice(0, start) + links.join("") + rest.slice(start));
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

function commonTo([first, ...others]: Set<string>[]): Set<string> {
  return new Set([...(first ?? [])].filter((path) => others.every((other) => other.has(path))));
}

function preloadsIn(html: string): string[] {
  return [...html.matchAll(PRELOAD)].map((link) => link[1] as string);
}

function addressOf(path: string, importer: string): string {
  return JSON.stringify(`./${posix.relative(posix.dirname(importer), path)}`);
}
