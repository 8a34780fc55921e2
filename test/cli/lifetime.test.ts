import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../src/node/lifetime.js";
import { withStatusLine } from "../../src/node/status-line.js";
import { attempt } from "../../src/moldable/reflect.js";
import { MAIN, run, scratch } from "../support/cli.js";

/** A killed process whose parent is gone may stay listed as a zombie. */
const isRunning = (pid) => /^[^Z]/.test(String(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout));

test.skipIf(process.platform === "win32")(
  "the referee's program, and what that starts, end when the referee is killed",
  async () => {
    const cwd = scratch({ "hang.sh": 'sleep 60 &\necho "$$ $!" > pids\nwait' });
    const referee = spawn(process.execPath, [MAIN, "referee", "ludo", "sh", "hang.sh"], { cwd });
    const read = () => attempt(() => readFileSync(join(cwd, "pids"), "utf8"), "");
    await expect.poll(read, { timeout: 20_000 }).toMatch(/\d \d+\n/);
    const pids = read().trim().split(" ");
    expect(pids.map(isRunning)).toEqual([true, true]);
    referee.kill("SIGKILL");
    await once(referee, "exit");
    await expect.poll(() => pids.map(isRunning), { timeout: 5000 }).toEqual([false, false]);
  },
);

test("a new scratch folder clears those of processes that are gone, and no others", () => {
  const { pid } = spawnSync(process.execPath, ["--version"]);
  const [left, inUse] = [join(tmpdir(), `boardglass-process-${pid}-abcdef`), scratchFolder()];
  mkdirSync(join(left, "classes"), { recursive: true });
  const made = scratchFolder();
  onTestFinished(() => [made, inUse].forEach((folder) => rmSync(folder, { recursive: true })));
  expect([left, inUse, made].map(existsSync)).toEqual([false, true, true]);
});

test("slow work says how it stands, also where there is no terminal", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines = [];
  const work = () => new Promise((resolve) => setTimeout(resolve, 11_000));
  const done = withStatusLine(() => "Working", work, { write: (text) => lines.push(text) });
  await vi.advanceTimersByTimeAsync(30_000);
  await done;
  expect(lines).toEqual(["Working\n", "Working\n"]);
});

test("the referee takes a command whose -- PowerShell has dropped", async () => {
  const answer = 'console.error(process.argv.slice(1).join("+"))';
  const words = [
    "referee",
    "ludo",
    "--level",
    "moves",
    process.execPath,
    "-e",
    answer,
    "a",
    "--json",
  ];
  const { status, stdout, stderr } = await run(words, { cwd: scratch({}) });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("a+--json");
});
