import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MODULE_MANIFEST, ROOT, SOURCE } from "./paths.js";

const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "observablehq.config.ts"];

/** The files below a folder, in a fixed order, without those in hidden folders. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    })
    .sort();
}

/** A short text that changes whenever one of the files, or one of the further facts, does. */
export function fingerprintOf(files: readonly string[], facts: readonly string[] = []): string {
  const hash = createHash("sha256").update(facts.join("\n"));
  for (const file of files.filter(existsSync)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** The fingerprint of all that goes into a build. */
export function fingerprintOfProject(): string {
  const sources = filesIn(SOURCE).filter((file) => file !== MODULE_MANIFEST);
  return fingerprintOf([...sources, ...SETTINGS.map((file) => join(ROOT, file))]);
}

/** Does some work, unless the stamp file says that it was last done for the same fingerprint. */
export async function unlessCurrent(
  stampFile: string,
  fingerprint: string,
  work: () => Promise<void>,
): Promise<void> {
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === fingerprint) return;
  rmSync(stampFile, { force: true });
  await work();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, fingerprint);
}
