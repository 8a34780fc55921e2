import * as protocol from "../../index.js";
import { changesAround } from "../../moldable/standard-views/changes.js";
import { describeClassOf } from "../../moldable/standard-views/class-view.js";
import { referencesOf } from "../../moldable/standard-views/references.js";
import { nameOfPrototype, peek } from "../../moldable/reflect.js";
import { raw } from "../../moldable/view.js";
import { exportsOf, identify, type Codebase } from "../codebase.js";
import type { Scope } from "./compile.js";
import { nearbyExport } from "./nearby-export.js";
import { namesIn, SourceFile } from "./source-file.js";
import { filesGivingViews, listingOf, STANDARD_LISTS } from "../custom-views/view-source.js";

/** The protocol, and what the views that every object has are made of. */
const STANDARD_NAMES = { ...protocol, raw, describeClassOf, referencesOf, changesAround };

/**
 * What typed code may use when it is about one class: the view protocol, and whatever the class's
 * own views, or those of `addViews`, could use in their file.
 * Only the names that the code mentions are looked up.
 */
export async function scopeFor(
  code: string,
  prototype: object | undefined,
  codebase: Codebase,
): Promise<Scope> {
  const { files: texts } = await codebase.index();
  const home = prototype && (await identify(prototype, codebase))?.file;
  const listing = prototype && (await listingOf(prototype, codebase));
  const paths = new Set([listing?.file.path, home, ...STANDARD_LISTS.map(({ path }) => path)]);
  const files = [...paths].flatMap((path = "") =>
    texts[path] ? new SourceFile(path, texts[path]) : [],
  );
  const givers = await filesGivingViews(codebase);
  const values: Record<string, unknown> = {};
  const helpers: string[] = [];
  const wanted = new Set(namesIn(code));

  for (const name of wanted) {
    const knows = (each: SourceFile): boolean =>
      each.imports.has(name) || each.declarations.has(name);
    const file = files.find(knows) ?? (name in STANDARD_NAMES ? undefined : givers.find(knows));
    const value = (file && (await valueOf(name, file, codebase))) ?? usualValueOf(name, prototype);
    const declaration = file?.declarations.get(name);
    if (value !== undefined) {
      values[name] = value;
    } else if (file && declaration) {
      // What a module keeps to itself cannot be reached, so it is declared once more.
      helpers.unshift(file.textOf(declaration));
      for (const further of namesIn(file.textOf(declaration))) wanted.add(further);
    } else if (home) {
      const nearby = await nearbyExport(name, home, codebase);
      if (nearby !== undefined) values[name] = nearby;
    }
  }
  return { values, helpers: helpers.join("\n") };
}

async function valueOf(name: string, file: SourceFile, codebase: Codebase): Promise<unknown> {
  const imported = file.imports.get(name);
  if (!imported) return (await exportsOf(codebase, file.path))?.[name];
  const module = await codebase.load(imported.specifier, file.path);
  return imported.exported === "*" ? module : module?.[imported.exported];
}

function usualValueOf(name: string, prototype: object | undefined): unknown {
  if (prototype && name === nameOfPrototype(prototype)) return peek(prototype, "constructor");
  return Object.entries(STANDARD_NAMES).find(([key]) => key === name)?.[1];
}
