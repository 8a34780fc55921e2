import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run, scratch, serving } from "../support/cli.js";

describe("debug", () => {
  test("serves a script and what it imports, and nothing else, under a token", async () => {
    const folder = scratch({
      "main.ts": Buffer.from(
        '\uFEFFimport "./é/index.js"; import d from "./d.json"; d;',
        "utf16le",
      ),
      "é/index.ts": 'import "../plain"; import { text } from "boardglass"; text;',
      "plain.js": 'import "./main.ts";',
      "d.json": "[1]",
      "private.ts": "",
    });
    const address = await serving(["debug", "main.ts", "--port", "0"], { cwd: folder });
    const { files, entry } = await (await fetch(new URL("../program.json", address))).json();
    expect([entry, Object.keys(files).sort()]).toEqual([
      "main.ts",
      ["d.json", "main.ts", "plain.js", "é/index.ts"],
    ]);
    expect((await fetch(new URL("/program.json", address))).status).toBe(403);

    rmSync(join(folder, "main.ts"));
    const { complaint } = await (await fetch(new URL("../program.json", address))).json();
    expect(complaint).toContain("main.ts: cannot be read");
  });

  test("hands a page no variable and no file until it asks, and then only the program's own", async () => {
    const cwd = scratch({ "main.ts": "process.env.SEAT;", "moves.txt": "a1\n" });
    const env = { ...process.env, SEAT: "north", PASSWORD: "swordfish" };
    const words = ["debug", "main.ts", "--input", "moves.txt", "--port", "0"];
    const address = await serving(words, { cwd, env });
    const get = async (path) => (await fetch(new URL(path, address))).text();
    const served = await get("../program.json");
    expect(served).not.toMatch(/north|swordfish/);
    expect(JSON.parse(served).input).toMatchObject({ text: "a1\n", isEnded: true });
    expect(await get("../outside?question=variable SEAT")).toContain("north");
    expect(await get("../outside?question=variable PASSWORD")).not.toContain("swordfish");
  });

  test.each([
    ["src/main.ts", `${join("src", "bad.ts")}:2: syntax error`],
    ["node.ts", 'node.ts:1: the debugger cannot step through "node:net"'],
    ["game.py", "game.py: the debugger runs Java, C++"],
    ["none.ts", "none.ts: cannot be read"],
    ["src", "For TypeScript or JavaScript, name the file to run"],
  ])("refuses %s with its cause", async (file, message) => {
    const files = {
      "src/main.ts": 'import "./bad.js";',
      "src/bad.ts": "\nlet = = 1;",
      "node.ts": 'import "node:net";',
      "game.py": "",
    };
    const { status, stderr } = await run(["debug", file], {
      cwd: scratch(files),
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});

describe("walkthrough", () => {
  test("writes a section with pictures for each case", async () => {
    const folder = join(scratch(), "new", "folder");
    expect((await run(["walkthrough", "-o", folder])).status).toBe(0);
    const [, ...sections] = readFileSync(join(folder, "debugger.md"), "utf8").split(/^## /m);
    expect(sections).toHaveLength(6);
    for (const section of sections) {
      const pictures = [...section.matchAll(/^!\[.+\]\((.+)\)$/gm)].map(([, name]) => name);
      expect(pictures.length).toBeGreaterThanOrEqual(2);
      for (const name of pictures)
        expect(readFileSync(join(folder, name)).toString("latin1", 1, 4)).toBe("PNG");
    }
  });

  test("leaves a reader's own debugger.md alone", async () => {
    const folder = scratch({ "debugger.md": "# My magic" });
    const { status, stderr } = await run(["walkthrough", "-o", folder]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("it holds other work")]);
    expect(readFileSync(join(folder, "debugger.md"), "utf8")).toBe("# My magic");
    expect(existsSync(join(folder, "problem-1-1.png"))).toBe(false);
  });
});

test("trace gives a script its standard input, or --input, and the current folder's files", async () => {
  const cwd = scratch({
    "src/main.js": `const fs = require("fs");
      require("readline").createInterface(process.stdin).on("line", (name) => console.log(fs.readFileSync(name, "utf8")));`,
    "a.txt": "first",
    "b.txt": "second",
    "names.txt": "b.txt",
  });
  const traced = (...words) => run(["trace", "src/main.js", ...words], { cwd, input: "a.txt\n" });
  expect(await traced()).toEqual({ status: 0, stdout: "first\n", stderr: "" });
  expect((await traced("--input", "names.txt")).stdout).toBe("second\n");
});
