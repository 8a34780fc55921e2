import * as valibot from "valibot";
import { compile, type CompiledModule, type Readers } from "../compile/compile.js";
import type { Request } from "../compile/links.js";
import { isStepped, pathsMeant, SourceError, type Program } from "../program.js";
import type { Site } from "../site.js";

/** The one package that Boardglass's own sources import. */
const VALIBOT: CompiledModule = {
  file: "valibot",
  requests: [],
  start: () =>
    [Object.fromEntries(Object.entries(valibot).map(([name, it]) => [name, () => it]))].values(),
};

/** A program's modules, compiled once and evaluated afresh for every run. */
export class Linker {
  /** The site that a probe calls 1 is the first here. */
  readonly sites: Site[] = [];
  /** In the order of evaluation: each after those that it imports. */
  private readonly modules: CompiledModule[] = [];
  private readonly targets = new Map<Request, string>();

  /** Throws a {@link SourceError} if the program cannot be run. */
  constructor(
    private readonly program: Program,
    private readonly tracksObjects = false,
  ) {
    this.load(program.entry, new Set());
  }

  /** The files that the program steps through, in the order of evaluation. */
  get files(): string[] {
    return this.modules
      .filter((each) => each !== VALIBOT)
      .map(({ file }) => file)
      .filter(isStepped);
  }

  /** Connects fresh modules. The function that it returns runs them, and gives the default export. */
  link(probe: unknown, world: object): () => unknown {
    const exported = new Map<string, Readers>();
    const instances = this.modules.map((module) => {
      const imports = Object.create(null);
      const body = module.start(probe, imports, { url: `file:///${module.file}` }, world);
      exported.set(module.file, Object.assign(Object.create(null), body.next().value));
      return { module, imports, body };
    });
    const readersOf = (request: Request): Readers =>
      exported.get(this.targets.get(request) ?? "") ?? {};
    const readerOf = (request: Request, name: string): Readers[string] | undefined =>
      name === "*" ? namespaceReader(readersOf(request)) : readersOf(request)[name];

    for (const { file, requests } of this.modules) {
      const own = exported.get(file) as Readers;
      for (const request of requests) {
        for (const [theirs, ours] of request.passesOn) {
          const names =
            ours === "*"
              ? Object.keys(readersOf(request))
                  .filter((name) => name !== "default")
                  .map((name) => [name, name] as const)
              : [[theirs, ours] as const];
          // A name that is not there is a type.
          for (const [from, to] of names) {
            const read = readerOf(request, from);
            if (read) own[to] ??= read;
          }
        }
      }
    }
    for (const { module, imports } of instances) {
      for (const request of module.requests) {
        for (const [theirs, ours] of request.imports) {
          const get = readerOf(request, theirs);
          const complaint = `"${request.specifier}" does not export ${theirs}`;
          if (!get) throw new SourceError(module.file, request.line, complaint);
          Object.defineProperty(imports, ours, { get, enumerable: true });
        }
      }
    }
    return () => {
      for (const { body } of instances) body.next();
      return exported.get(this.program.entry)?.default?.();
    };
  }

  private load(file: string, begun: Set<string>): void {
    if (begun.has(file)) return;
    begun.add(file);
    const { sites, tracksObjects, program } = this;
    const module =
      file === VALIBOT.file
        ? VALIBOT
        : compile(file, program.files[file] ?? "", { sites, tracksObjects });
    for (const request of module.requests) {
      const target = this.resolve(request, file);
      this.targets.set(request, target);
      this.load(target, begun);
    }
    this.modules.push(module);
  }

  private resolve({ specifier, line }: Request, importer: string): string {
    if (specifier === VALIBOT.file) return specifier;
    const paths = pathsMeant(specifier, importer);
    const found = paths.find((path) => Object.hasOwn(this.program.files, path));
    if (found) return found;
    const reason =
      paths.length > 0
        ? `there is no file "${specifier}"; check the path`
        : `the debugger cannot step through "${specifier}": it runs your own files and "boardglass", ` +
          "but no other package and none of Node's built-in modules. Debug a file that does without it";
    throw new SourceError(importer, line, reason);
  }
}

function namespaceReader(readers: Readers): () => object {
  let namespace: object | undefined;
  const properties = (): PropertyDescriptorMap =>
    Object.fromEntries(
      Object.keys(readers)
        .sort()
        .map((name) => [name, { get: readers[name], enumerable: true }]),
    );
  return () => (namespace ??= Object.create(null, properties()));
}
