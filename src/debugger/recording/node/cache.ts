import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { attempt } from "../../../moldable/reflect.js";
import { writeWhole } from "../../../node/files.js";

/** What compilers have made, kept between runs. What has not been used for the longest time makes room. */
export class Cache {
  constructor(
    private readonly folder = join(homedir(), ".boardglass", "cache"),
    private readonly maxBytes = 300_000_000,
  ) {}

  /** The file that is kept under a key, if any. A key lists all that its content depends on. */
  find(key: readonly unknown[]): string | undefined {
    const [file, now] = [this.fileOf(key), new Date()];
    return attempt(() => (utimesSync(file, now, now), file), undefined);
  }

  keepFile(key: readonly unknown[], bytes: Uint8Array): void {
    const { folder } = this;
    try {
      mkdirSync(folder, { recursive: true });
      writeWhole(this.fileOf(key), bytes);
      const kept = readdirSync(folder).map((name) => ({ name, ...statSync(join(folder, name)) }));
      let total = 0;
      for (const { name, size } of kept.sort((a, b) => b.mtimeMs - a.mtimeMs))
        if ((total += size) > this.maxBytes) rmSync(join(folder, name), { recursive: true });
    } catch {
      // Another run was quicker, or the home folder is read-only. Only time is lost.
    }
  }

  /** The value that `keep` was given for a key, unless that is gone or damaged. */
  recall<Value>(key: readonly unknown[]): Value | undefined {
    const file = this.find(key);
    return file ? attempt(() => deserialize(readFileSync(file)) as Value, undefined) : undefined;
  }

  keep<Value>(key: readonly unknown[], value: Value): Value {
    this.keepFile(key, serialize(value));
    return value;
  }

  private fileOf(key: readonly unknown[]): string {
    return join(this.folder, hashOf(key));
  }
}

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);
}
