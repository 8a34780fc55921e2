// The imports that a file needs once a view has been written into it.
import { basename, dirname, relative } from "node:path";
import { parse } from "acorn";
import { transformSync, type Loader } from "esbuild";
import { analyze } from "eslint-scope";
import * as protocol from "../../../index.js";
import { InputError } from "../../../input/input-error.js";
import { exportsOf, type Codebase } from "../../codebase.js";
import { SourceFile, type Import } from "../../typed-code/source-file.js";
import { childrenOf, partsOf } from "../../typed-code/syntax.js";

/** A file's new text, with an import for each name that it has newly come to use. */
export async function withImports(
  before: SourceFile,
  text: string,
  others: readonly SourceFile[],
  codebase: Codebase,
): Promise<string> {
  const { path } = before;
  const hadBefore = freeNamesIn(before.text, path);
  for (const name of freeNamesIn(text, path).sort()) {
    if (hadBefore.includes(name) || name in globalThis) continue;
    const found = await originOf(name, path, others, codebase);
    if (!found) {
      throw new InputError(
        `The view uses "${name}", which ${basename(path)} cannot import. Export it, or do without it.`,
      );
    }
    text = withImport(new SourceFile(path, text), name, found);
  }
  compiled(text, path);
  return text;
}

async function originOf(
  name: string,
  user: string,
  others: readonly SourceFile[],
  codebase: Codebase,
): Promise<Import | undefined> {
  if (name in protocol) return { specifier: "boardglass", exported: name };
  for (const { path, imports } of others) {
    const imported = imports.get(name);
    if (imported && !imported.specifier.startsWith(".")) return imported;
    if (!(name in ((await exportsOf(codebase, path)) ?? {}))) continue;
    const way = relative(dirname(user), path).replaceAll("\\", "/");
    const specifier = way.replace(/^(?!\.\.\/)/, "./").replace(/\.([cm]?)tsx?$/, ".$1js");
    return { specifier, exported: name };
  }
  return undefined;
}

function withImport(file: SourceFile, name: string, { specifier, exported }: Import): string {
  const { text, root } = file;
  const insert = (at: number, more: string): string => text.slice(0, at) + more + text.slice(at);
  const from = JSON.stringify(specifier);
  const isNamed = exported !== "*" && exported !== "default";
  const isCommonJs = /\.cjs$/.test(file.path) || (!isModule(file) && /\bexports\b/.test(text));
  const entry = exported === name ? name : `${exported}${isCommonJs ? ":" : " as"} ${name}`;

  const related = childrenOf(root).filter((statement) =>
    isCommonJs
      ? /^const .*\brequire\(/s.test(file.textOf(statement))
      : statement.name === "ImportDeclaration",
  );
  const group = related
    .filter(
      (each) => !each.getChild("type") && file.textOf(each).replaceAll("'", '"').includes(from),
    )
    .map((each) => each.getChild("ImportGroup") ?? each.getChild("ObjectPattern"))
    .find((each) => each);
  const last = partsOf(group).findLast((part) => !/^[{,}]$/.test(part.name));
  if (isNamed && last) return insert(last.to, `, ${entry}`);

  const binding = isNamed
    ? `{ ${entry} }`
    : exported === "*" && !isCommonJs
      ? `* as ${name}`
      : name;
  const line = isCommonJs
    ? `const ${binding} = require(${from});`
    : `import ${binding} from ${from};`;
  const end = isCommonJs ? undefined : related.at(-1)?.to;
  if (end !== undefined) return insert(end, `\n${line}`);
  const top = /^(#!.*\n)?(\s*["']use strict["'];?\n)?/.exec(text)?.[0].length ?? 0;
  return insert(top, `${line}\n${/^(\n|const .*require)/.test(text.slice(top)) ? "" : "\n"}`);
}

function isModule({ root }: SourceFile): boolean {
  return childrenOf(root).some(({ name }) => /^(Import|Export)Declaration$/.test(name));
}

/** The names that a file uses, but neither declares nor imports. */
export function freeNamesIn(text: string, path: string): string[] {
  const settings = { ecmaVersion: 2022, sourceType: "module", ranges: true } as const;
  const program = parse(compiled(text, path), { ...settings, ecmaVersion: "latest" });
  const { globalScope } = analyze(program as Parameters<typeof analyze>[0], settings);
  const names = new Set(globalScope?.through.map(({ identifier }) => identifier.name));
  return [...names].filter((name) => name !== "require");
}

function compiled(text: string, path: string): string {
  const loader = (/[jt]sx?$/.exec(path)?.[0] ?? "js") as Loader;
  try {
    return transformSync(text, { loader, target: "es2022", logLevel: "silent" }).code;
  } catch (error) {
    const cause = (error as { errors?: { text: string }[] }).errors?.[0]?.text ?? error;
    throw new InputError(`With this view, ${basename(path)} would not compile: ${cause}`);
  }
}
