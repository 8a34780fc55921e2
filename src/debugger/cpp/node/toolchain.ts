// The runtime's files, and the cache of what has been compiled.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize, setFlagsFromString } from "node:v8";
import { writeWhole } from "../../../node/files.js";
import { packageFile } from "../../../node/package-file.js";
import { build } from "../build/build.js";
import type { Linked } from "../build/link.js";
import type { CppProject } from "../build/project.js";
import type { Toolchain } from "../build/toolchain.js";
import { GAP } from "../memory/regions.js";

const MAX_CACHE_BYTES = 300_000_000;
const CPP = fileURLToPath(new URL("..", import.meta.url));

/** Optimising Clang's 70 MB of WebAssembly takes V8 longer than a build gains by it. */
const OPTIMISING = ["wasm-dynamic-tiering", "wasm-tier-up"];

export async function buildInNode(project: CppProject, toolchain: Toolchain): Promise<Linked> {
  for (const flag of OPTIMISING) setFlagsFromString(`--no-${flag}`);
  try {
    return await build(project, toolchain);
  } finally {
    for (const flag of OPTIMISING) setFlagsFromString(`--${flag}`);
  }
}

export function nodeToolchain(
  report: Toolchain["report"],
  folder = join(homedir(), ".boardglass", "cache", "cpp"),
): Toolchain {
  const runtime = filesIn("build/runtime", "build");
  const { dependencies } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as {
    dependencies: Record<string, string>;
  };
  const version = hashOf([dependencies["@yowasp/clang"], filesIn("build/runtime/include")]);
  return {
    runtime,
    report,
    versionOfProbes: hashOf([filesIn("ir"), filesIn("debug-info"), GAP]),
    async cached(kind, inputs, make) {
      const file = join(folder, `${kind}-${hashOf([version, inputs])}`);
      const kept = recall(file);
      if (kept) return kept;
      const made = await make();
      keep(folder, file, made);
      return made;
    },
  };
}

/** The texts below one of our folders, by their paths from another. */
function filesIn(name: string, from = name): Record<string, string> {
  const paths = readdirSync(join(CPP, name), { recursive: true, encoding: "utf8" })
    .sort()
    .map((path) => join(CPP, name, path));
  return Object.fromEntries(
    paths
      .filter((path) => statSync(path).isFile() && !path.endsWith(".d.ts"))
      .map((path) => [
        relative(join(CPP, from), path).replaceAll(sep, "/"),
        readFileSync(path, "utf8"),
      ]),
  );
}

function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);
}

function recall(file: string): Uint8Array[] | undefined {
  try {
    const parts = deserialize(readFileSync(file)) as Uint8Array[];
    utimesSync(file, new Date(), new Date());
    return parts;
  } catch {
    return undefined;
  }
}

/** What has not been used for the longest time makes room. */
function keep(folder: string, file: string, parts: readonly Uint8Array[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeWhole(file, serialize(parts));
    const kept = readdirSync(folder).map((name) => ({ name, ...statSync(join(folder, name)) }));
    let total = 0;
    for (const { name, size } of kept.sort((a, b) => b.mtimeMs - a.mtimeMs))
      if ((total += size) > MAX_CACHE_BYTES) rmSync(join(folder, name));
  } catch {
    // Another run was quicker, or the home folder is read-only. Only time is lost.
  }
}
