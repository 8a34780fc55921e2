import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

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
