// A data loader is a module such as `library.json.ts`, whose default export is the text of that file.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { filesIn } from "../fingerprint.js";
import { CACHE, SOURCE } from "../paths.js";

/** The text that a data loader makes. */
export async function dataOf(loader: string): Promise<string> {
  return (await import(pathToFileURL(loader).href)).default;
}

/** Fills Framework's cache. It would start a process for each loader, and each would load the compiler. */
export async function loadAllData(): Promise<void> {
  forgetLoadedData();
  for (const loader of filesIn(SOURCE).filter((file) => /\.(json|svg|txt)\.ts$/.test(file))) {
    const cached = join(CACHE, relative(SOURCE, loader).replace(/\.ts$/, ""));
    mkdirSync(dirname(cached), { recursive: true });
    writeFileSync(cached, await dataOf(loader));
  }
}

/** Framework keeps a data loader's output even when a module that the loader imports has changed. */
export function forgetLoadedData(): void {
  const entries = existsSync(CACHE) ? readdirSync(CACHE) : [];
  for (const name of entries.filter((each) => !each.startsWith("_") && !each.endsWith(".stamp"))) {
    rmSync(join(CACHE, name), { recursive: true });
  }
}
