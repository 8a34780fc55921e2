import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { retryWhileLocked, writeWhole } from "../../src/node/files.js";
import { ROOT } from "../../src/site/paths.js";
import { boardglass, scratch } from "../support/cli.js";

test.skipIf(process.platform === "win32")(
  "a file is written through its link, and keeps its mode",
  () => {
    const folder = scratch({ "real.txt": "old" });
    const [real, link] = [join(folder, "real.txt"), join(folder, "link.txt")];
    chmodSync(real, 0o640);
    symlinkSync(real, link);
    writeWhole(link, "new");
    expect([readFileSync(real, "utf8"), statSync(real).mode & 0o777]).toEqual(["new", 0o640]);
  },
);

test.skipIf(process.platform === "win32")(
  "a write that runs out of room leaves the old file, and no draft",
  () => {
    const cwd = scratch({ "a.java": `class ${"A".repeat(5000)} {}`, "old.mmd": "old" });
    const command = [process.execPath, join(ROOT, "dist", "lib", "cli", "main.js")];
    const script = 'ulimit -f 2; "$0" "$1" uml a.java -o old.mmd';
    const { stderr } = spawnSync("sh", ["-c", script, ...command], { cwd, encoding: "utf8" });
    expect(stderr).toContain("old.mmd: cannot be written");
    expect(readFileSync(join(cwd, "old.mmd"), "utf8")).toBe("old");
    expect(readdirSync(cwd)).toEqual(["a.java", "old.mmd"]);
  },
);

test("a read-only file is not replaced", () => {
  const file = join(scratch({ "handed-in.pdf": "old" }), "handed-in.pdf");
  chmodSync(file, 0o444);
  expect(() => writeWhole(file, "new")).toThrow("handed-in.pdf: it is read-only");
  expect(readFileSync(file, "utf8")).toBe("old");
});

/** Fails so many times as Windows does while a viewer has the file open, and counts the tries. */
function heldOpenFor(failures) {
  const replace = () => {
    if (++replace.tries > failures) return;
    throw Object.assign(new Error("EPERM"), { code: "EPERM", syscall: "rename" });
  };
  return Object.assign(replace, { tries: 0 });
}

test("a file that is held open for a moment is replaced after it", () => {
  const replace = heldOpenFor(2);
  retryWhileLocked("a.pdf", replace);
  expect(replace.tries).toBe(3);
});

test("a file that stays open gets a message that says what to close", () => {
  expect(() => retryWhileLocked("a.pdf", heldOpenFor(Infinity))).toThrow(
    "a.pdf: another program has it open; close it there",
  );
});

test.runIf(existsSync("/dev/full"))("a full disk on standard output is named as such", () => {
  const cwd = scratch({ "A.java": "class A {}" });
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = boardglass(["uml", "A.java"], { cwd, stdio });
  expect(status).toBe(1);
  expect(stderr).toMatch(/the output cannot be written: the disk is full\n$/);
});
