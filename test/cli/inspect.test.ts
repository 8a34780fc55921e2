import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { boardglass, scratch, serving } from "../support/cli.js";
import { SHELF } from "../support/shelf.js";

const inspect = (files, ...words) =>
  boardglass(["inspect", ...words, "--text"], { cwd: scratch(files) });

describe("inspect --text", () => {
  test("prints the first view of a module with no node_modules, and lists the others", () => {
    const { stdout, stderr, status } = inspect(SHELF, "my shelf/shelf.ts");
    expect([status, stderr]).toEqual([0, "loading\n"]);
    expect(stdout).toBe(
      "shelf: Shelf [Books]\n\nTitle  Pages\n-----  -----\nEmma   474\n\n" +
        "Other views: Summary, Raw, Class, Object graph, Changes\n",
    );
  });

  test("takes an export and a view", () => {
    const { stdout } = inspect(
      SHELF,
      "my shelf/shelf.ts",
      "--export",
      "shelf",
      "--view",
      "summary",
    );
    expect(stdout).toContain("1 books");
  });

  test.each([
    [
      "a.cjs",
      'const b = require("boardglass"); module.exports = { [b.views]: () => [b.text("T", () => "old style")] };',
      "old style",
    ],
    [
      "a.js",
      "setInterval(() => {}, 9); export default await Promise.resolve({ late: 1 });",
      "late  1",
    ],
    ["a.ts", Buffer.from("\uFEFFenum E { Café }\r\nexport const e = E[0];", "utf16le"), "Café"],
    ["a.json", '\uFEFF[{"name": "\\u001b[31m"}]', "\\u001b[31m"],
    ["game.json", '{"format": 1, "game": "ludo", "rules": "course", "moves": []}', "####--*####"],
  ])("opens %s", (name, content, expected) => {
    expect(inspect({ [name]: content }, name).stdout).toContain(expected);
  });

  test.each([
    [
      { "a.ts": 'import "./b"; export const a = 1;', "b.ts": "\nconst = 2;" },
      [],
      "b.ts:2:7: Expected identifier",
    ],
    [{ "a.ts": 'import "./gone.js"; export const a = 1;' }, [], 'Could not resolve "./gone.js"'],
    [
      { "a.ts": "type T = 1;\n\nexport const a = null!.x;" },
      [],
      "a.ts:3:24: TypeError: Cannot read",
    ],
    [{ "a.ts": "const a = 1;" }, [], "a.ts exports nothing"],
    [{ "a.ts": "process.exit(3);" }, [], "a.ts: the program ended with status 3"],
    [{ "a.ts": "export const a = 1;" }, ["--export", "b"], 'has no export "b"; try "a"'],
    [{ "a.ts": "export const a = 1;" }, ["--view", "Nope"], 'no view "Nope"; its views are Raw'],
    [{}, [], "a.ts: cannot be read: there is no such file"],
  ])("names the fault in %o %s", (files, words, message) => {
    const { stdout, stderr, status } = inspect(files, "a.ts", ...words);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("the server answers only its own tab", async () => {
  const cwd = scratch(SHELF);
  const address = new URL(await serving(["inspect", "my shelf/shelf.ts"], { cwd }));
  const call = JSON.stringify({ method: "present", parameters: [{ path: [] }] });
  const statusOf = (url, headers = {}) =>
    new Promise((resolve) =>
      request(url, { method: "POST", headers }, (r) => resolve(r.resume().statusCode)).end(call),
    );
  const own = new URL("call", address);

  expect(address.hostname).toBe("127.0.0.1");
  expect(await statusOf(own, { origin: address.origin })).toBe(200);
  expect(await statusOf(new URL("/call", address))).toBe(403);
  expect(await statusOf(new URL(`/${"a".repeat(32)}/call`, address))).toBe(403);
  expect(await statusOf(own, { host: `rebound.example:${address.port}` })).toBe(403);
  expect(await statusOf(own, { origin: "https://other.example" })).toBe(403);
  expect(await statusOf(own, { origin: "null" })).toBe(403);
});

test("a saved JSON file is read again", async () => {
  const cwd = scratch({ "a.json": '{"n": 1}' });
  const address = await serving(["inspect", "a.json"], { cwd });
  const body = JSON.stringify({ method: "present", parameters: [{ path: [] }] });
  const label = async () =>
    (await (await fetch(new URL("call", address), { method: "POST", body })).json()).result?.label;
  expect(await label()).toBe("{n: 1}");
  writeFileSync(join(cwd, "a.json"), '{"n": 22}');
  await expect.poll(label, { timeout: 20_000 }).toBe("{n: 22}");
});
