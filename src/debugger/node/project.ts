import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import enhancedResolve, { type Resolver } from "enhanced-resolve";
import {
  createFilesMatcher,
  createPathsMatcher,
  getTsconfig,
  parseTsconfig,
  type TsConfigResult,
} from "get-tsconfig";
import { InputError } from "../../input/input-error.js";
import { attempt } from "../../moldable/reflect.js";
import { readText } from "../../node/files.js";
import { packageAround } from "../../node/project-folder.js";
import { isInPackage } from "../program.js";

/** One of Vite's aliases: for a name and all below it, or for what matches a pattern. */
export type Alias = { readonly replacement: string } & (
  { readonly prefix: string } | { readonly pattern: string; readonly flags: string }
);

/** The project around a file: its tsconfig.json, and where its imports lead. */
export class Project {
  readonly compilerOptions: Record<string, unknown> | undefined;
  private aliasesOf: (specifier: string) => string[];
  private readonly forImport = resolverFor("import");
  private readonly forRequire = resolverFor("require");

  constructor(file: string) {
    const tsconfig = tsconfigFor(file);
    this.compilerOptions = tsconfig?.config.compilerOptions;
    this.aliasesOf = (tsconfig && createPathsMatcher(tsconfig)) ?? (() => []);
  }

  /** From now on follows Vite's aliases, and those of tsconfig.json only if Vite does. */
  resolveAsVite(aliases: readonly Alias[], readsTsconfigPaths: boolean): void {
    const ofTsconfig = readsTsconfigPaths ? this.aliasesOf : () => [];
    this.aliasesOf = (specifier) => [...replaced(specifier, aliases), ...ofTsconfig(specifier)];
  }

  /** The file that an import means, if there is one. */
  find(specifier: string, importer: string, isRequired: boolean): string | undefined {
    const resolver = isRequired ? this.forRequire : this.forImport;
    const aliases = isInPackage(importer.replaceAll("\\", "/")) ? [] : this.aliasesOf(specifier);
    const found = [...aliases, specifier].map((each) => lookUp(resolver, each, dirname(importer)));
    return found.find(Boolean);
  }

  /** Whether a file is `.js` or `.ts`, and the nearest package.json says `"type": "module"`. */
  isEsModule(file: string): boolean {
    const folder = /\.(js|tsx?)$/.test(file) ? packageAround(dirname(file)) : undefined;
    const read = (): string => JSON.parse(readText(join(folder as string, "package.json"))).type;
    return folder !== undefined && attempt(read, undefined) === "module";
  }

  /** The file of a package that is installed for some folder. */
  findPackage(name: string, folder: string): string | undefined {
    return lookUp(this.forImport, name, folder);
  }
}

/** What the first alias that fits makes of a specifier, if one does. */
function replaced(specifier: string, aliases: readonly Alias[]): string[] {
  for (const alias of aliases) {
    const find = "prefix" in alias ? alias.prefix : new RegExp(alias.pattern, alias.flags);
    const fits =
      typeof find === "string"
        ? `${specifier}/`.startsWith(find.replace(/\/?$/, "/"))
        : find.test(specifier);
    if (fits) return [specifier.replace(find, alias.replacement)];
  }
  return [];
}

function lookUp(resolver: Resolver, specifier: string, folder: string): string | undefined {
  return attempt(() => resolver.resolveSync({}, folder, specifier) || undefined, undefined);
}

/** A run has little of Node, so it takes a package's build for browsers where there is one. */
function resolverFor(kind: "import" | "require"): Resolver {
  return enhancedResolve.ResolverFactory.createResolver({
    fileSystem: new enhancedResolve.CachedInputFileSystem(fs, Infinity),
    useSyncFileSystemCalls: true,
    conditionNames: [kind, "browser"],
    aliasFields: ["browser"],
    mainFields: ["browser", "main", "module"],
    extensions: [".ts", ".tsx", ".js", ".mjs", ".cjs", ".jsx", ".json"],
    extensionAlias: {
      ".js": [".js", ".ts", ".tsx"],
      ".mjs": [".mjs", ".mts"],
      ".cjs": [".cjs", ".cts"],
    },
  });
}

/** The nearest tsconfig.json, or the one that it refers to for this file, as in Vite's templates. */
function tsconfigFor(file: string): TsConfigResult | undefined {
  try {
    const nearest = getTsconfig(dirname(file));
    if (!nearest) return undefined;
    const referred = (nearest.config.references ?? [])
      .map(({ path }) => resolve(dirname(nearest.path), path))
      .map((path) => (path.endsWith(".json") ? path : join(path, "tsconfig.json")))
      .map((path) => ({ path, config: parseTsconfig(path) }));
    return referred.find((each) => createFilesMatcher(each)(file)) ?? nearest;
  } catch (error) {
    throw new InputError(`${file}: its tsconfig.json cannot be read: ${(error as Error).message}`);
  }
}
