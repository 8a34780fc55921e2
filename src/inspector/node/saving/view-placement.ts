// Where in the user's source a view belongs.
import { existsSync, realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import * as protocol from "../../../index.js";
import { InputError } from "../../../input/input-error.js";
import type { CustomView } from "../../../moldable/presenting/presentation.js";
import { nameOfPrototype, peek, prototypesOf } from "../../../moldable/reflect.js";
import { views } from "../../../moldable/view.js";
import { packageFile } from "../../../node/package-file.js";
import { identify, type Codebase } from "../../codebase.js";
import { SourceFile, type Routine } from "../../typed-code/source-file.js";
import { declaredIn, withoutLastComma } from "../../custom-views/view-code.js";
import {
  declarerOf,
  givenListingOf,
  listingOf,
  type Listing,
} from "../../custom-views/view-source.js";
import { takesViews, withView, withViewsMethod } from "../../custom-views/view-writer.js";
import { freeNamesIn, withImports } from "./imports.js";

/** A file as it runs, and as it would be with a view in it. */
export interface Revision {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

/** The name of the `addViews` calls that are written here, which keeps them from replacing others. */
const CALL_NAME = "saved";
const TELLING_KEYS = 4;

/** Finds the list that a view belongs in, or makes one, and writes the view into it. */
export class ViewPlacement {
  constructor(
    private readonly codebase: Codebase,
    private readonly viewsFile: string | undefined,
  ) {}

  /** @param replaces The title of the view that was edited, if one was. */
  async revise(value: unknown, view: CustomView, replaces = ""): Promise<Revision> {
    const { files: texts } = await this.codebase.index();
    const files = Object.entries(texts)
      .filter(([path]) => isUsers(path))
      .map(([path, text]) => new SourceFile(path, text));
    const prototype = declarerOf(value, replaces) ?? prototypesOf(value)[0] ?? Object.prototype;
    const listing =
      (await this.inGivenList(value, [view.title, replaces, view.beside ?? ""])) ??
      (await this.inClass(prototype, files)) ??
      (await this.inViewsFile(value, prototype, files));
    refuseHiddenNames(view.code, listing);

    const { path } = listing.file;
    const before = new SourceFile(path, texts[path] ?? "");
    const others = files.filter((file) => file.path !== path);
    const text = withView(listing, view.title, view.code);
    const after = await withImports(before, text, others, this.codebase);
    return { path, before: before.text, after };
  }

  private async inGivenList(value: unknown, titles: string[]): Promise<Listing | undefined> {
    const found = await Promise.all(titles.map((it) => givenListingOf(value, it, this.codebase)));
    return found.find(isWritable);
  }

  private async inClass(prototype: object, files: SourceFile[]): Promise<Listing | undefined> {
    const facts = await identify(prototype, this.codebase);
    const file = files.find(({ path }) => path === facts?.file);
    if (!facts || !file?.declarations.get(facts.name)?.getChild("ClassBody")) return undefined;
    if (Object.hasOwn(prototype, views)) {
      const listing = await listingOf(prototype, this.codebase);
      if (isWritable(listing)) return listing;
      throw new InputError(
        `The [views]() of ${facts.name} does not end by returning a list. Use Copy as code.`,
      );
    }
    if (hasOwnMeaning("views", file)) throw clashOf("views", file);
    const inherits = peek(prototype, views) !== undefined;
    const grown = new SourceFile(file.path, withViewsMethod(file, facts.name, inherits));
    const routine = grown.viewsMethodOf(facts.name);
    return routine && { file: grown, routine };
  }

  private async inViewsFile(
    value: unknown,
    prototype: object,
    files: SourceFile[],
  ): Promise<Listing> {
    if (!this.viewsFile) {
      throw new InputError("Start inspect with --views FILE, to name a file for this view.");
    }
    // Modules are known by their real paths.
    const path = existsSync(this.viewsFile)
      ? realpathSync(this.viewsFile)
      : resolve(this.viewsFile);
    const file = files.find((each) => each.path === path) ?? new SourceFile(path, "");
    const subject = (await this.nameOf(prototype, files)) ?? predicateFor(value, prototype, path);
    const listIn = (each: SourceFile): Routine | undefined =>
      each.addViewsCalls().findLast((call) => call.subject === subject && takesViews(call.routine))
        ?.routine;
    const call = `addViews(${subject}, (self) => {\n${file.unit}return [];\n}, "${CALL_NAME}");\n`;
    const grown = listIn(file)
      ? file
      : new SourceFile(path, `${file.text.trimEnd()}\n\n${call}`.trimStart());
    const routine = listIn(grown);
    if (routine) return { file: grown, routine };
    throw new InputError(`${basename(path)} could not be understood. Use Copy as code.`);
  }

  /** The name of a class that is global, or that one of the user's files imports from a package. */
  private async nameOf(prototype: object, files: SourceFile[]): Promise<string | undefined> {
    const [type, name] = [peek(prototype, "constructor"), nameOfPrototype(prototype)];
    if (type === Object) return undefined;
    if (Reflect.get(globalThis, name) === type) return name;
    for (const { path, imports } of files) {
      for (const [local, { specifier, exported }] of imports) {
        if (specifier.startsWith(".")) continue;
        if ((await this.codebase.load(specifier, path))?.[exported] === type) return local;
      }
    }
    return undefined;
  }
}

/** In `(graph) => […]`, a view that calls the protocol's `graph` would break the whole list. */
function refuseHiddenNames(code: string, { file, routine }: Listing): void {
  const locals = [routine.parameter, ...declaredIn(routine.preamble.join("\n"))];
  // Code that was typed for a class has already run with the names of that class's file.
  const isInClass = routine.node.name === "MethodDeclaration";
  const hidden = freeNamesIn(`use(async () => {${withoutLastComma(code)}\n})`, "view.ts")
    .filter((name) => name in protocol)
    .find((name) => locals.includes(name) || (!isInClass && hasOwnMeaning(name, file)));
  if (hidden) throw clashOf(hidden, file);
}

function hasOwnMeaning(name: string, { declarations, imports }: SourceFile): boolean {
  return declarations.has(name) || (imports.get(name)?.specifier ?? "boardglass") !== "boardglass";
}

function clashOf(name: string, { path }: SourceFile): InputError {
  return new InputError(
    `The view needs Boardglass's "${name}", but ${basename(path)} has a "${name}" of its own. Rename that one.`,
  );
}

/** A class that cannot be imported is told by its name, and all else by its keys. */
function predicateFor(value: unknown, prototype: object, path: string): string {
  const parameter = /\.[cm]?tsx?$/.test(path) ? "(value: any)" : "(value)";
  const type = peek(Object(value), "constructor");
  const name = peek(type, "name");
  if (type !== Object && peek(type, "prototype") === prototype && name) {
    return `${parameter} => value?.constructor?.name === ${JSON.stringify(name)}`;
  }
  const tests = Object.keys(value as object)
    .slice(0, TELLING_KEYS)
    .map((key) => `${JSON.stringify(key)} in value`);
  if (type === Object) tests.unshift("value?.constructor === Object");
  if (tests.length > 0) return `${parameter} => ${tests.join(" && ")}`;
  throw new InputError("This value has no class name and no keys to tell it by. Use Copy as code.");
}

function isWritable(listing: Listing | undefined): listing is Listing {
  return listing !== undefined && isUsers(listing.file.path) && takesViews(listing.routine);
}

/** The classes of a game record are Boardglass's own. */
function isUsers(path: string): boolean {
  return !path.startsWith(packageFile("dist")) && !/[\\/]node_modules[\\/]/.test(path);
}
