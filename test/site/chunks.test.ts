import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { joinModules } from "../../src/site/bundles/chunks.js";
import { scratch } from "../support/cli.js";

const preloading = (...names) =>
  names.map((name) => `<link rel="modulepreload" href="./_import/${name}.0a.js">\n`).join("");

/** A site whose first page loads `main`, and what that module prints before and after the joining. */
function joined(modules) {
  const files = Object.entries(modules).map(([name, code]) => [
    `_import/${name}.0a.js`,
    code.replace(/"(\.[^"]+)"/g, '"$1.0a.js"'),
  ]);
  const site = scratch({
    ...Object.fromEntries(files),
    "package.json": '{"type": "module"}',
    "index.html": preloading("main"),
  });
  const run = () =>
    execFileSync(process.execPath, [join(site, "_import", "main.0a.js")], { encoding: "utf8" });
  const before = run();
  joinModules(site, scratch());
  const chunks = readdirSync(join(site, "_import", "chunks"));
  return { before, after: run(), chunks, page: readFileSync(join(site, "index.html"), "utf8") };
}

test("joined modules keep their names, their source and their exports", () => {
  const { before, after, chunks, page } = joined({
    "ludo/game": "const size = 4; export class Game { size() { return size; } }",
    "tsuro/game": "const size = 6; export class Game { size() { return size; } }",
    index: 'export const [z, a] = [1, 2]; export * from "./ludo/game";',
    main: `import * as all from "./index"; import { Game as Other } from "./tsuro/game";
      console.log(Object.keys(all).join(), Other.name, String(Other), new Other().size());`,
  });
  expect(before).toBe("Game,a,z Game class Game { size() { return size; } } 6\n");
  expect(after).toBe(before);
  expect(chunks).toHaveLength(1);
  expect(page).toContain(`./_import/chunks/${chunks[0]}`);
});

test("a module that is imported later is the same one, and knows its own address", () => {
  const { after } = joined({
    "a/b/token": "export const token = { url: import.meta.url };",
    main: `import { token } from "./a/b/token";
      import("./a/b/token").then((later) => console.log(later.token === token, token.url));`,
  });
  expect(after).toMatch(/^true file:.*\/_import\/a\/b\/token\.0a\.js\n$/);
});

test("a chapter does not split the first page's chunks, but the page of a command does", () => {
  const site = scratch({
    "_import/main.0a.js": 'import "./die.0a.js"; import "./pane.0a.js";',
    "_import/die.0a.js": "export const die = 6;",
    "_import/pane.0a.js": "export const pane = 1;",
    "index.html": preloading("main", "die", "pane"),
    "chapter.html": preloading("die"),
    "inspect.html": preloading("pane"),
  });
  joinModules(site, scratch());
  const chunksOf = (page) => readFileSync(join(site, page), "utf8").match(/(?<=chunks\/)[^.]+/g);
  expect(chunksOf("index.html")).toEqual(["0-die", "1-pane"]);
  expect(chunksOf("chapter.html")).toEqual(["0-die", "1-pane"]);
  expect(chunksOf("inspect.html")).toEqual(["1-pane"]);
});

test.each([
  "export let n = 1; export const change = () => n++;",
  "export const n = await 2, change = () => {};",
  "export const { n, change } = { n: 2, change() {} };",
  "export default 1; export const n = 2, change = () => {};",
  'import "./main"; export const n = 2, change = () => {};',
])("%s stays a module of its own", (counter) => {
  const main = 'import { n, change } from "./counter"; change(); console.log(String(n));';
  expect(joined({ counter, main })).toMatchObject({ after: "2\n", chunks: [] });
});
