// What a build gets from Node: the runtime's files, and the cache.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { packageFile } from "../../../node/package-file.js";
import { pathFrom } from "../../../node/paths.js";
import { Cache, hashOf } from "../../recording/node/cache.js";
import { build, type Built } from "../build/build.js";
import type { CppProject } from "../build/project.js";
import type { Toolchain } from "../build/toolchain.js";
import { GAP } from "../memory/regions.js";

const CPP = fileURLToPath(new URL("..", import.meta.url));

/** Optimising Clang's 70 MB of WebAssembly takes V8 longer than a build gains by it. */
const OPTIMISING = ["wasm-dynamic-tiering", "wasm-tier-up"];

export async function buildInNode(project: CppProject, toolchain: Toolchain): Promise<Built> {
  for (const flag of OPTIMISING) setFlagsFromString(`--no-${flag}`);
  try {
    return await build(project, toolchain);
  } finally {
    for (const flag of OPTIMISING) setFlagsFromString(`--${flag}`);
  }
}

export function nodeToolchain(report: Toolchain["report"], cache = new Cache()): Toolchain {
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
      const key = [kind, version, inputs];
      return cache.recall<Uint8Array[]>(key) ?? cache.keep(key, await make());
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
      .map((path) => [pathFrom(join(CPP, from), path), readFileSync(path, "utf8")]),
  );
}
