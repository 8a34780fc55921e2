// What a command starts or makes must not outlast it, even if it is killed outright.
import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "../moldable/reflect.js";

/** Waits for a line from us. If our end of the pipe closes without one, we have been killed. */
const GUARD = 'read line || kill -s KILL -- "$0"';

const SCRATCH = /^boardglass-process-(\d+)-\w{6}$/;

/**
 * Has a child killed when this process ends, however that comes about.
 * @param isGroup Whether the child leads a group of processes, all of which are to end.
 */
export function endWithThisProcess(child: ChildProcess, { isGroup = false } = {}): void {
  // On Windows, Node itself ties a child to its parent.
  if (process.platform === "win32" || child.pid === undefined) return;
  const guard = spawn("/bin/sh", ["-c", GUARD, String(isGroup ? -child.pid : child.pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.unref();
  (guard.stdin as Socket).unref().on("error", () => undefined);
  child.on("exit", () => guard.stdin.end("\n"));
}

/** Kills a child and all that it has started. Outside Windows, it must lead a group of processes. */
export function killWithDescendants({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  // All of the group may have ended by themselves.
  if (process.platform !== "win32") attempt(() => process.kill(-pid, "SIGKILL"), false);
  else if ((exitCode ?? signalCode) === null) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
}

/** Makes a folder for this process's temporary files, and removes those of processes that are gone. */
export function scratchFolder(): string {
  for (const name of readdirSync(tmpdir())) {
    const owner = SCRATCH.exec(name)?.[1];
    if (owner === undefined || isRunning(Number(owner))) continue;
    // It may be another user's, or another run may be removing it too.
    attempt(() => rmSync(join(tmpdir(), name), { recursive: true }), undefined);
  }
  return mkdtempSync(join(tmpdir(), `boardglass-process-${process.pid}-`));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
