import { isInPackage, LIBRARY, SourceError, type Program } from "../../program.js";
import type { Site } from "../../site.js";
import { compile, type CompiledModule } from "../compile/compile.js";
import type { ModuleRequest } from "../compile/links.js";
import { candidatePaths, isOffered, isStepped } from "../modules.js";
import { nodeNameOf, providedAs, STAND_INS } from "../provided/catalogue.js";
import { OUTSIDE } from "./refusals.js";

/** Packages that ask with menus and a cursor. */
const DRAWS_MENUS = /^(inquirer|enquirer|prompts|@inquirer\/.*|@clack\/prompts)$/;

/** What only a bundler can import. */
const ASSET = /\?\w+$|\.(s?css|svg|png|jpe?g|gif|webp|mp3|wav|html|txt|md|vue|svelte)$/i;

/** A compiled module, and where its imports lead in one program. */
export interface LinkedModule {
  readonly compiled: CompiledModule;
  /** How many of the program's sites come before this module's. */
  readonly sitesBefore: number;
  /** A file or a provided module for each specifier, or why a `require` or `import()` will fail. */
  readonly targets: Map<string, string | SourceError>;
}

/** A program's modules, found and compiled once for all its runs. */
export class Linker {
  /** The site that a probe calls 1 is the first here. */
  readonly sites: Site[] = [];
  /** For each site number, 1 if it is not in Boardglass's own sources. */
  readonly isOwn: Uint8Array;
  readonly modules = new Map<string, LinkedModule>();
  /** The files that the program steps through, each after those that it imports. */
  readonly files: string[] = [];

  /** Throws a {@link SourceError} if the program cannot be run. */
  constructor(
    readonly program: Program,
    private readonly tracksObjects = false,
    private readonly onCompiled?: () => void,
  ) {
    for (const file of program.vitest?.config.setupFiles ?? []) this.load(file);
    this.load(program.entry);
    const standIns = Object.values(program.resolutions?.[STAND_INS] ?? {});
    for (const file of standIns) this.load(file);
    this.isOwn = Uint8Array.from([
      0,
      ...this.sites.map(({ file }) => Number(!file.startsWith(LIBRARY))),
    ]);
  }

  /** The file or provided module that an import means. Throws a {@link SourceError} if there is none. */
  resolve(
    { specifier, line }: Pick<ModuleRequest, "specifier" | "line">,
    importer: string,
  ): string {
    const { files, resolutions } = this.program;
    const refuse = (reason: string): never => {
      throw new SourceError(importer, line, reason);
    };
    if (DRAWS_MENUS.test(specifier)) {
      refuse(
        `"${specifier}" draws on a whole terminal, which the debugger cannot; ask with node:readline, readline-sync or prompt-sync`,
      );
    }
    const onDisk = resolutions?.[importer];
    if (onDisk && Object.hasOwn(onDisk, specifier)) return onDisk[specifier] as string;
    const mayImport = (path: string): boolean => importer.startsWith(LIBRARY) || isOffered(path);
    const nodeName = nodeNameOf(specifier);
    const provided = providedAs(nodeName ?? specifier);
    if (provided && (!provided.isInternal || mayImport(specifier))) {
      if (provided.needs?.every((name) => resolutions?.[STAND_INS]?.[name]) ?? true)
        return nodeName ?? specifier;
      refuse(`"${specifier}" is there only for files on your disk; use \`boardglass debug FILE\``);
    }
    // A package may import much that it does not use, so it is refused only once it does.
    if (nodeName && isInPackage(importer)) return nodeName;
    if (nodeName) refuse(`the debugger cannot step through "${specifier}". ${OUTSIDE}`);
    const paths = candidatePaths(specifier, importer);
    const found = paths.find((path) => Object.hasOwn(files, path));
    if (found?.startsWith(LIBRARY) && !mayImport(found)) {
      refuse(`"${specifier}" is internal to Boardglass; import a game's model instead`);
    }
    if (found) return found;
    if (ASSET.test(specifier))
      refuse(`the debugger imports only code and JSON, and so not "${specifier}"`);
    if (paths.length > 0) refuse(`there is no file "${specifier}"; check the path`);
    return refuse(
      resolutions
        ? `"${specifier}" is neither an installed package nor an alias in ${this.program.vitest ? "Vitest's configuration" : "tsconfig.json"}; run npm install, or check the name`
        : `the debugger cannot step through "${specifier}" here; for code that uses packages, use \`boardglass debug FILE\``,
    );
  }

  private load(file: string): void {
    if (this.modules.has(file) || !Object.hasOwn(this.program.files, file)) return;
    const compiled = compile(file, this.program, this.tracksObjects);
    const targets: LinkedModule["targets"] = new Map();
    this.modules.set(file, { compiled, sitesBefore: this.sites.length, targets });
    for (const site of compiled.sites) this.sites.push(site);
    this.onCompiled?.();
    for (const request of compiled.requests) {
      try {
        const target = this.resolve(request, file);
        this.load(target);
        targets.set(request.specifier, target);
      } catch (error) {
        if (!request.isLazy || !(error instanceof SourceError)) throw error;
        targets.set(request.specifier, error);
      }
    }
    if (isStepped(file, this.program)) this.files.push(file);
  }
}
