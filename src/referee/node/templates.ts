import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../input/input-error.js";
import { explained, writeWhole } from "../../node/files.js";
import { packageFile } from "../../node/package-file.js";

/** The languages that have a template, by the ending of its file. */
export const TEMPLATE_LANGUAGES = { java: ".java", cpp: ".cpp", typescript: ".mts" };

/** Copies an adapter from a folder of `templates`, and returns the name of the copy. */
export function copyTemplate(
  kind: string,
  language: keyof typeof TEMPLATE_LANGUAGES,
  into = ".",
): string {
  const folder = packageFile("templates", kind);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const file = files.find((name) => name.endsWith(TEMPLATE_LANGUAGES[language]));
  if (!file) throw new InputError(`there is no ${language} template for ${kind}`);
  const copy = join(into, file);
  if (existsSync(copy)) {
    throw new InputError(`${copy}: it exists already; rename it if you want a fresh template`);
  }
  writeWhole(copy, readFileSync(packageFile("templates", kind, file)));
  return file;
}

/** Copies the folder of a small game and its adapter, and returns the name of the copy. */
export function copyExample(game: string): string {
  const copy = `${game}-example`;
  if (existsSync(copy)) {
    throw new InputError(`${copy}: it exists already; rename it if you want a fresh example`);
  }
  const source = packageFile("examples", `${game}-adapter`);
  for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
    if (!statSync(join(source, file)).isFile()) continue;
    const folder = dirname(join(copy, file));
    explained(`${folder}: cannot be made`, () => mkdirSync(folder, { recursive: true }));
    writeWhole(join(copy, file), readFileSync(join(source, file)));
  }
  return copy;
}
