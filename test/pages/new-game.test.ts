// Follows "Adding a game" in docs/teaching.md, in a copy of the project.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveFolder } from "../../src/node/static-files.js";
import { CACHE, MODULE_MANIFEST, ROOT, SITE, UNJOINED } from "../../src/site/paths.js";
import { press, write } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const copy = fs.mkdtempSync(join(tmpdir(), "boardglass-nim-"));
const site = useSite(serveWithNim);
const [serveBuilt, serveUnjoined] = [SITE, UNJOINED].map(serveFolder);

/** The modules that were written or changed in the copy, by their path under src. */
const written = new Map();
let library;

/** The steps of a build that read the games. */
const PREPARE_PAGES = `
  import { writeModuleManifest } from "./src/site/bundles/module-manifest.js";
  import { loadAllData } from "./src/site/framework/data-loaders.js";
  writeModuleManifest();
  await loadAllData();`;

const inCopy = (path) => join(copy, relative(ROOT, path));
const loaded = (path) => fs.readFileSync(inCopy(join(CACHE, path)), "utf8");
const node = (words, input) =>
  spawnSync(process.execPath, words.split(" "), {
    cwd: copy,
    input,
    encoding: "utf8",
  });
const boardglass = (words, input) => node(`--import tsx src/cli/main.ts ${words}`, input);

function writeModule(path, code) {
  fs.mkdirSync(dirname(join(copy, "src", path)), { recursive: true });
  fs.writeFileSync(join(copy, "src", path), code);
  written.set(path, code);
}

/** A second build would be slow, so the copy's modules and library are laid over the built site. */
function serveWithNim(request, response) {
  if (/\/library\.\w+\.json$/.test(request.url)) return response.end(library);
  const [, name, hash] = /^\/_import\/(.+)\.(\w+)\.js$/.exec(request.url) ?? [];
  if (!name || name.startsWith("chunks/")) return serveBuilt(request, response);
  if (!written.has(`${name}.ts`)) return serveUnjoined(request, response);
  const { code } = transformSync(written.get(`${name}.ts`), { loader: "ts" });
  response.setHeader("content-type", "text/javascript");
  // All modules of a build have the same hash in their names.
  const imports = /^(import[^;]+;\n)*/;
  response.end(code.replace(imports, (lines) => lines.replaceAll('.js"', `.${hash}.js"`)));
}

beforeAll(() => {
  const filter = (path) => !path.endsWith(".observablehq");
  for (const name of ["src", "package.json", "package-lock.json", "tsconfig.json"]) {
    fs.cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  }
  fs.symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");

  const docs = ["teaching", "exercises"].map((name) =>
    fs.readFileSync(join(ROOT, "docs", `${name}.md`)),
  );
  for (const [, path, code] of docs.join("").matchAll(/^```ts\s+\/\/ src\/(\S+)(.+?)^```/gms)) {
    writeModule(path, code);
  }
  for (const [feature, list, name, file] of [
    ["games", "GAMES", "nim", "definition"],
    ["course", "MATERIALS", "nimMaterial", "material"],
  ]) {
    const catalogue = `${feature}/catalogue.ts`;
    const text = fs.readFileSync(join(copy, "src", catalogue), "utf8");
    const listed = text.replace(new RegExp(`(const ${list}.*)\\];`), `$1, ${name}];`);
    writeModule(catalogue, `import { ${name} } from "./nim/${file}.js";\n${listed}`);
  }
  expect(node("--import tsx --input-type=module", PREPARE_PAGES)).toMatchObject({
    status: 0,
    stderr: "",
  });
  library = loaded("notebook/library.json");
}, 180_000);

afterAll(() => fs.rmSync(copy, { recursive: true }));

test("a build finds its classes, and all that its modules import", () => {
  const { classes } = JSON.parse(loaded("site/codebase.json"));
  expect(classes.map(({ file }) => file)).toContainEqual(expect.stringMatching(/^games\/nim\//));
  const { metafile } = buildSync({
    entryPoints: [inCopy(MODULE_MANIFEST)],
    absWorkingDir: copy,
    bundle: true,
    format: "esm",
    packages: "external",
    metafile: true,
    write: false,
  });
  const modules = [...written.keys()].map((path) => `src/${path}`);
  expect(Object.keys(metafile.inputs)).toEqual(expect.arrayContaining(modules));
});

test("it is played, saved and replayed at a terminal", () => {
  const { stdout, stderr } = boardglass("play nim --save nim.json", "7\n1\n3\n2\n");
  expect(stdout).toContain("A to take.\n  1) Take 1\n  2) Take 2\n  3) Take 3");
  expect(stderr).toContain("Type a number from the list.");
  expect(stdout).toMatch(/B wins\n$/);
  expect(JSON.parse(fs.readFileSync(join(copy, "nim.json"))).moves).toEqual([1, 1, 3, 1, 2, 2]);
  expect(boardglass("replay nim.json").stdout).toBe("[          ]\nB wins\n");
});

test("it is simulated, and has no size", () => {
  const { stdout } = boardglass(
    "simulate nim --games 50 --seed 1 --players perfect,random --threads 1",
  );
  expect(stdout).toMatch(/^50 games of nim: usual rules, seed 1\n.*A perfect +50 +100.0 %/s);
  expect(boardglass("simulate nim --games 1 --size 5")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Nim has no size"),
  });
});

test("it has a table, on which its bot answers", async () => {
  const page = await site.open("/notebook/play");
  const table = page.locator(".live-table").last();
  const stones = () => table.getByRole("img", { name: "Nim board" }).locator("circle").count();
  expect(await stones()).toBe(10);
  expect(await table.getByRole("combobox", { name: "Size" }).count()).toBe(0);
  await press(table, "Take 3");
  await expect.poll(stones).toBe(4);
});

test("it is in the lab, for our bots and the reader's", async () => {
  const page = await site.open("/notebook/lab");
  for (const form of [0, 2].map((index) => page.locator(".lab-controls").nth(index))) {
    await form.getByRole("combobox", { name: "Game", exact: true }).selectOption("Nim");
    await form.evaluate((it) => it.requestSubmit());
    await form.getByText("Played 2,000 of 2,000 games.").waitFor();
  }
  await page.getByText("This game has no map of dangerous places.").waitFor();
  await page.getByRole("button", { name: /^your bot won/ }).waitFor();
  await page.getByRole("button", { name: /games of 5 moves$/ }).click();
  await page.getByRole("dialog").getByText("A wins", { exact: true }).first().waitFor();
});

test("its exercise stands under its own topic, and can be solved", async () => {
  const page = await site.open("/notebook/exercises#nim");
  const anchors = await page.locator("main h2").evaluateAll((all) => all.map(({ id }) => id));
  expect(anchors).toEqual(["ludo", "tsuro", "nim", "views", "try-it"]);
  const section = page.locator("#nim + .exercise");
  await write(section.locator(".exercise-answer"), "export const bestTake = (n) => n % 4;");
  await press(section, "Check");
  await section.getByText("Solved", { exact: true }).waitFor();
});
