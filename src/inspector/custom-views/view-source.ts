import { builtInViews } from "../../moldable/standard-views/built-in-views.js";
import { attempt, nameOfPrototype, peek, prototypesOf } from "../../moldable/reflect.js";
import { providersOf } from "../../moldable/registry.js";
import { standardViews } from "../../moldable/standard-views/standard-views.js";
import { views, type View } from "../../moldable/view.js";
import { fileImportedAs, identify, type Codebase } from "../codebase.js";
import { namesIn, SourceFile, type Routine } from "../typed-code/source-file.js";

/** Where a list of views is written down. */
export interface Listing {
  readonly file: SourceFile;
  readonly routine: Routine;
}

/** The functions that list the views which no class declares. */
export const STANDARD_LISTS = [
  { list: builtInViews, path: "moldable/standard-views/built-in-views.ts" },
  { list: standardViews, path: "moldable/standard-views/standard-views.ts" },
];

/** The prototype whose `[views]()` method gives a value the view of some title. */
export function declarerOf(value: unknown, title: string): object | undefined {
  const declares = (prototype: object): boolean => {
    const method = Object.hasOwn(prototype, views) && peek(prototype, views);
    return typeof method === "function" && offers(() => method.call(value), title);
  };
  // A subclass may pass its superclass's views on, so the most general one that has it wrote it.
  return prototypesOf(value).findLast(declares);
}

/** The code of one view, as an expression in `this`, after any statements that it needs. */
export async function sourceOfView(
  value: unknown,
  title: string,
  codebase: Codebase,
): Promise<{ code: string; origin: string }> {
  const written = await givenListingOf(value, title, codebase);
  if (written) return { code: excerpt(written, title), origin: written.file.path };
  const given = providersOf(value).findLast((list) => offers(() => list(value as never), title));
  if (given)
    return {
      code: pickFrom(`(${given.origin?.provide ?? given})(this)`, title),
      origin: "addViews",
    };

  const declarer = declarerOf(value, title);
  const listing = await (declarer
    ? listingOf(declarer, codebase)
    : standardListing(value, title, codebase));
  if (!listing) return { code: `// The source of this view was not found.`, origin: "" };
  return { code: excerpt(listing, title), origin: listing.file.path };
}

/** Where the call of `addViews` that gives a value some view is written, if the codebase has it. */
export async function givenListingOf(
  value: unknown,
  title: string,
  codebase: Codebase,
): Promise<Listing | undefined> {
  const providers = providersOf(value).filter((list) => offers(() => list(value as never), title));
  const files = providers.length > 0 ? await filesGivingViews(codebase) : [];
  const listings = providers.flatMap(({ origin }) =>
    files.flatMap((file) =>
      file
        .addViewsCalls()
        .filter(({ line }) => origin?.stack?.includes(`${file.path}:${line}:`))
        .map(({ routine }) => ({ file, routine })),
    ),
  );
  return listings.at(-1);
}

/** The files that call `addViews` as they are loaded. */
export async function filesGivingViews(codebase: Codebase): Promise<SourceFile[]> {
  return Object.entries((await codebase.index()).files)
    .filter(([, text]) => text.includes("addViews("))
    .map(([path, text]) => new SourceFile(path, text))
    .filter((file) => file.addViewsCalls().length > 0);
}

/** Where a class lists its views: in its `[views]()`, or in a function which that only calls. */
export async function listingOf(
  prototype: object,
  codebase: Codebase,
): Promise<Listing | undefined> {
  const [facts, { files }] = await Promise.all([identify(prototype, codebase), codebase.index()]);
  const name = facts?.name ?? "Running";
  const running = `class ${name} { ${String(peek(prototype, views) ?? "")} }`;
  const file = new SourceFile(
    facts?.file ?? nameOfPrototype(prototype),
    files[facts?.file ?? ""] ?? running,
  );
  const routine = file.viewsMethodOf(name);
  if (!routine) return undefined;

  const [, called = ""] =
    (routine.result && /^([\w$]+)\(this\)$/.exec(file.textOf(routine.result))) ?? [];
  const { specifier, exported = called } = file.imports.get(called) ?? {};
  const path = specifier && fileImportedAs(specifier, file.path, Object.keys(files));
  const other = path ? new SourceFile(path, files[path] ?? "") : file;
  const delegate = other.functionNamed(exported);
  return delegate ? { file: other, routine: delegate } : { file, routine };
}

async function standardListing(
  value: unknown,
  title: string,
  codebase: Codebase,
): Promise<Listing | undefined> {
  const standard = STANDARD_LISTS.find(({ list }) => offers(() => list(value), title));
  if (!standard) return undefined;
  const { files } = await codebase.index();
  const file = new SourceFile(standard.path, files[standard.path] ?? String(standard.list));
  const [name = ""] = file.declarations.has(standard.list.name)
    ? [standard.list.name]
    : file.declarations.keys();
  const routine = file.functionNamed(name);
  return routine && { file, routine };
}

function excerpt({ file, routine }: Listing, title: string): string {
  const { result, parameter, preamble } = routine;
  const call = file.viewIn(result, title);
  let code = call ? file.textOf(call) : pickFrom(result ? file.textOf(result) : "[]", title);
  const statements = [...(parameter ? [`const ${parameter} = this;`] : []), ...preamble];
  for (const statement of statements.reverse()) {
    const declared = namesIn(/^(?:const|let)\s(.*?)=/s.exec(statement)?.[1] ?? "");
    const isNeeded = declared.length === 0 || namesIn(code).some((name) => declared.includes(name));
    if (isNeeded) code = `${statement}\n${code}`;
  }
  return code;
}

function pickFrom(list: string, title: string): string {
  return `${list}.find((view) => view.title === ${JSON.stringify(title)})`;
}

function offers(list: () => readonly View[], title: string): boolean {
  return attempt(() => list().some((view) => view.title === title), false);
}
