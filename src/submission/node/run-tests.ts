// `check --run`: each file of tests is recorded in a process of its own, in a copy of the exercise.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { endWithThisProcess, killWithDescendants, scratchFolder } from "../../node/lifetime.js";
import { connect } from "../../rpc/connection.js";
import { folderOf, resolvePath } from "../../uml/paths.js";
import type { Code, CodeFile } from "../code/code.js";
import { testsIn } from "../code/tests.js";
import { pathsIn, type Files } from "../files.js";
import type { TestRun } from "../requirements/verdict.js";
import type { Outcome, Tasks } from "./test-process.js";

const TEST_PROCESS = fileURLToPath(new URL("test-process.js", import.meta.url));
const MOST_MEGABYTES = 1000;

/** Runs the tests of an exercise, with so many seconds for each of their files. */
export async function runTests(
  original: string,
  files: Files,
  folder: string,
  code: Code,
  seconds: number,
): Promise<TestRun | undefined> {
  const tests = code.tests.filter((file) => testsIn(file) > 0 && !isAbstract(file));
  if (tests.length === 0) return undefined;
  const paths = pathsIn(files.paths, folder);
  if (paths.reduce((sum, path) => sum + files.sizeOf(path), 0) > MOST_MEGABYTES * 2 ** 20)
    return {
      passed: 0,
      failures: [],
      obstacles: [`The folder is too large to copy: over ${MOST_MEGABYTES} MB.`],
    };

  const scratch = scratchFolder();
  try {
    const copy = join(scratch, "copy");
    for (const path of paths) {
      const target = join(copy, path.slice(folder.length));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, await files.read(path));
    }
    linkPackages(resolve(original, folder), copy);
    const run = new Tally(code);
    for (const test of tests) {
      const outcome = await recordApart(argumentsFor(test, folder), scratch, seconds);
      run.add(test, outcome ?? { obstacle: `it was stopped at the time limit of ${seconds} s` });
      // The next file would most likely hang in the same loop.
      if (!outcome) break;
    }
    return run;
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The results of the files so far. */
class Tally implements TestRun {
  passed = 0;
  readonly failures: string[] = [];
  readonly obstacles: string[] = [];
  private readonly lines = new Map<string, Set<number>>();

  constructor(private readonly code: Code) {}

  get coverage(): TestRun["coverage"] {
    return this.obstacles.length === 0 ? this.lines : undefined;
  }

  add(test: CodeFile, { passed = 0, failures = [], lines = [], obstacle }: Outcome): void {
    this.passed += passed;
    if (obstacle) this.obstacles.push(`${test.path}: ${obstacle.replace(/\.?$/, ".")}`);
    for (const { name, file, line, message } of failures)
      this.failures.push(`${name || test.path} at ${this.pathOf(file, test)}:${line} (${message})`);
    for (const [file, some] of lines) {
      const path = this.pathOf(file, test);
      this.lines.set(path, new Set([...(this.lines.get(path) ?? []), ...some]));
    }
  }

  /** A recording counts its paths from the test's folder or from one above it. */
  private pathOf(file: string, test: CodeFile): string {
    for (let folder = folderOf(test.path); ; folder = folderOf(folder)) {
      const path = resolvePath(folder, file);
      if (this.code.files.some((each) => each.path === path)) return path;
      if (!folder) return file;
    }
  }
}

/** The tests of an abstract class run as those of its subclasses. */
function isAbstract({ nodes }: CodeFile): boolean {
  return /^[^{]*\babstract\s+class\b/.test(nodes.find(({ kind }) => kind === "class")?.text ?? "");
}

/** Installed packages are too many to copy. */
function linkPackages(original: string, copy: string): void {
  const packages = join(original, "node_modules");
  if (existsSync(packages) && lstatSync(packages).isDirectory())
    symlinkSync(packages, join(copy, "node_modules"), "junction");
}

/** What `boardglass trace` would be given for a file of tests. */
function argumentsFor({ path, language }: CodeFile, folder: string): Parameters<Tasks["record"]> {
  const file = path.slice(folder.length);
  if (language === "Java") return [".", { test: file }];
  return language === "C++" ? [".", { main: file }] : [`./${file}`, {}];
}

/** Gives nothing if the time runs out. All that the tests have started ends with them. */
async function recordApart(
  words: Parameters<Tasks["record"]>,
  scratch: string,
  seconds: number,
): Promise<Outcome | undefined> {
  const isGroup = process.platform !== "win32";
  const child = spawn(process.execPath, [TEST_PROCESS], {
    cwd: join(scratch, "copy"),
    // A process that is killed cannot remove its temporary files, so they go where ours are.
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    detached: isGroup,
  });
  endWithThisProcess(child, { isGroup });
  const ended = once(child, "exit");
  const remote = connect<Tasks>({
    post: (message) => child.send(message as object, () => undefined),
    listen: (listener) => child.on("message", listener),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await Promise.race([
      remote.record(...words),
      ended.then(() => ({ obstacle: "the process that ran it ended without a result" })),
      new Promise<undefined>((resolve) => (timer = setTimeout(resolve, seconds * 1000, undefined))),
    ]);
  } finally {
    clearTimeout(timer);
    killWithDescendants(child);
    await ended;
  }
}
