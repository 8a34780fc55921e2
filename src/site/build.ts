// `npm run build`: the library and commands into dist/lib, the site into dist/site.
// `--lib` and `--pages` build only that part, without type declarations and the API reference.
import { fork } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Readable } from "node:stream";
import { parseArgs } from "node:util";
import { fingerprintOfProject, unlessCurrent } from "./fingerprint.js";
import { LIB, ROOT, SITE } from "./paths.js";

const STAMP = join(ROOT, "dist", "build.stamp");

async function buildLibrary(): Promise<void> {
  await (await import("./library.js")).buildLibrary();
}

/** In a process of its own, so that it runs beside the compiler. */
async function buildPages(): Promise<void> {
  const child = fork(new URL("framework/build-pages.ts", import.meta.url), {
    cwd: ROOT,
    // Standard output stays clean, as `npm pack` also starts this build.
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  const [messages, [status]] = await Promise.all([
    text(child.stderr as Readable),
    once(child, "close"),
  ]);
  if (status !== 0) throw new Error(`The pages could not be built:\n${messages}`);
}

async function buildAll(): Promise<void> {
  console.error("Building Boardglass…");
  // Framework empties the site's folder, so the reference is written beside it and moved in last.
  const reference = join(ROOT, "dist", "api");
  const buildPackage = async (): Promise<void> => {
    rmSync(LIB, { recursive: true, force: true });
    await buildLibrary();
    (await import("./library.js")).writeDeclarations();
    await (await import("./api/api-reference.js")).writeApiReference(reference);
  };
  await Promise.all([buildPages(), buildPackage()]);
  renameSync(reference, join(SITE, "api"));
  (await import("./bundles/assets.js")).pointAssetsAtSite();
}

try {
  const { values: only } = parseArgs({
    options: { lib: { type: "boolean" }, pages: { type: "boolean" } },
  });
  if (only.lib || only.pages) {
    rmSync(STAMP, { force: true });
    await Promise.all([only.pages && buildPages(), only.lib && buildLibrary()]);
  } else {
    await unlessCurrent(STAMP, fingerprintOfProject(), buildAll);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
