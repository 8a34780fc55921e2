import { spawn, spawnSync } from "node:child_process";
import { Console } from "node:console";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { onTestFinished, vi } from "vitest";
import { LIB } from "../../src/site/paths.js";

/** The built command, as users run it. */
export const MAIN = join(LIB, "cli", "main.js");

/**
 * Runs the command to its end in this process, which spares loading it again. It takes `cwd` and
 * `input`, and answers as {@link boardglass} does. Use that one for a command that serves, sets
 * signal handlers or lets a child process print: `inspect`, and anything on Java.
 */
export async function run(words, { cwd = ".", input = "" } = {}) {
  const { runCommand } = await import(pathToFileURL(join(LIB, "cli", "run-command.js")).href);
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const stdin = Readable.from([Buffer.from(input)]);
  const spies = Object.entries({ stdin, stdout, stderr }).map(([name, stream]) =>
    vi.spyOn(process, name, "get").mockReturnValue(stream),
  );
  const before = { cwd: process.cwd(), argv: process.argv, console };
  let status;
  try {
    process.chdir(cwd);
    process.argv = [process.execPath, MAIN, ...words];
    globalThis.console = new Console(stdout, stderr);
    await runCommand(words);
    status = process.exitCode ?? 0;
  } finally {
    process.chdir(before.cwd);
    Object.assign(process, { argv: before.argv, exitCode: undefined });
    globalThis.console = before.console;
    for (const spy of spies) spy.mockRestore();
    for (const stream of [stdout, stderr]) stream.end();
  }
  const [output, messages] = await printed;
  return { status, stdout: output, stderr: messages };
}

/** Runs the command to its end, in a process of its own. */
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

/** The environment for a command that is to keep its projects' work in this folder. */
export function withHome(folder) {
  return { ...process.env, HOME: folder, USERPROFILE: folder };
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
