import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CACHE } from "../paths.js";

/** Framework keeps a data loader's output even when a module that the loader imports has changed. */
export function forgetLoadedData(): void {
  const entries = existsSync(CACHE) ? readdirSync(CACHE) : [];
  for (const name of entries.filter((each) => !each.startsWith("_") && !each.endsWith(".stamp"))) {
    rmSync(join(CACHE, name), { recursive: true });
  }
}
