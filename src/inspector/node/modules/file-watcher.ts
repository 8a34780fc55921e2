import { unwatchFile, watchFile, type Stats } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { MissingImport } from "./compiler.js";

const POLL_MILLISECONDS = 200;

/** Notices when a file is saved or created, and when an import no longer leads nowhere. */
export class FileWatcher {
  private readonly files = new Set<string>();
  private missing: readonly MissingImport[] = [];

  constructor(private readonly onChange: () => void) {}

  watch(file: string): void {
    if (this.files.has(file)) return;
    this.files.add(file);
    // A file that is absent from the start is reported once, as changed from nothing to nothing.
    const compare = (now: Stats, before: Stats): void => {
      if (now.mtimeMs !== 0 || before.mtimeMs !== 0) this.onChange();
    };
    // Polling also sees an editor that saves by replacing the file, and works on any disk.
    watchFile(file, { interval: POLL_MILLISECONDS, persistent: false }, compare);
  }

  /** Waits for some imports, in place of those before. Only the resolver knows where they may lie. */
  async waitFor(missing: readonly MissingImport[]): Promise<void> {
    this.missing = missing;
    if (missing.length === 0) return;
    const { resolvesNow } = await import("./compiler.js");
    while (this.missing === missing) {
      const found = await Promise.all(missing.map(resolvesNow));
      if (found.includes(true) && this.missing === missing) return this.onChange();
      await sleep(2 * POLL_MILLISECONDS, undefined, { ref: false });
    }
  }

  stop(): void {
    this.missing = [];
    for (const file of this.files) unwatchFile(file);
  }
}
