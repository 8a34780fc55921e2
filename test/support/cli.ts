import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { ROOT } from "../../src/site/paths.js";

/** The built command, as users run it. */
export const MAIN = join(ROOT, "dist", "lib", "cli", "main.js");

/** Runs the command to its end. */
export function boardglass(words, options = {}) {
  return spawnSync(process.execPath, [MAIN, ...words], { encoding: "utf8", ...options });
}

/** Starts a command that serves pages, and returns the address that it prints. It ends with the test. */
export async function serving(words, options = {}) {
  const child = spawn(process.execPath, [options.main ?? MAIN, ...words], options);
  onTestFinished(() => void child.kill());
  let messages = "";
  child.stderr.on("data", (data) => (messages += data));
  const ended = once(child, "close").then(() => Promise.reject(new Error(messages)));
  ended.catch(() => undefined);
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  return address;
}

/** A folder with these files in it, which is removed after the test. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "boardglass-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
