import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input/input-error.js";
import { writeWhole } from "../../node/files.js";
import { packageFile } from "../../node/package-file.js";

/** The languages that have a template, by the ending of its file. */
export const TEMPLATE_LANGUAGES = { java: ".java", cpp: ".cpp", typescript: ".mts" };

/** Copies a game's adapter template into a folder, and returns the name of the copy. */
export function copyTemplate(
  game: string,
  language: keyof typeof TEMPLATE_LANGUAGES,
  into = ".",
): string {
  const folder = packageFile("templates", game);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const file = files.find((name) => name.endsWith(TEMPLATE_LANGUAGES[language]));
  if (!file) throw new InputError(`there is no ${language} template for ${game}`);
  const copy = join(into, file);
  if (existsSync(copy)) {
    throw new InputError(`${copy}: it exists already; rename it if you want a fresh template`);
  }
  writeWhole(copy, readFileSync(packageFile("templates", game, file)));
  return file;
}
