import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../src/site/paths.js";
import { launchBrowser } from "./support/browser.js";
import { scratch, serving } from "../support/cli.js";
import { SHELF } from "../support/shelf.js";
import { OWN_WORK, savesViews, tapsAProgram, tapsAVitestTest } from "./support/own-work.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** The packed package, with only its declared dependencies and Vitest, as npm would install it. */
function install(folder) {
  // On Windows, npm is a script that only a shell can start.
  const pack = `npm pack --silent --ignore-scripts --pack-destination "${folder}"`;
  const packed = execSync(pack, { cwd: ROOT });
  const home = join(folder, "node_modules", "boardglass");
  mkdirSync(home, { recursive: true });
  execFileSync("tar", [
    "-xzf",
    join(folder, String(packed).trim()),
    "-C",
    home,
    "--strip-components=1",
  ]);
  for (const name of [...Object.keys(manifest.dependencies), "vitest"]) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
  }
  return home;
}

test("the packed package works outside the checkout", async () => {
  const cwd = scratch({
    ...SHELF,
    ...OWN_WORK,
    "game.json": '{"format": 1, "game": "ludo", "rules": "course", "moves": [{"roll": 2}]}',
    "Deck.java": "class Deck { Card[] cards; } class Card {}",
    "use.mjs": 'import { toText } from "boardglass/text"; console.log(toText({ a: 1 }));',
  });
  const home = install(cwd);
  const main = join(home, manifest.bin.boardglass);
  const node = (...words) =>
    execFileSync(process.execPath, words, { cwd, encoding: "utf8", stdio: "pipe" });

  expect(node(main, "replay", "game.json")).toContain("B to roll");
  expect(node(main, "inspect", "my shelf/shelf.ts", "--text")).toContain("Emma");
  expect(node(main, "uml", "my shelf")).toContain("Shelf");
  node(main, "uml", "Deck.java", "-o", "deck.pdf");
  expect(readFileSync(join(cwd, "deck.pdf"), "latin1")).toMatch(/^%PDF/);
  node(main, "uml", "Deck.java", "-o", "deck.png");
  expect(readFileSync(join(cwd, "deck.png"), "latin1")).toMatch(/^.PNG/);
  expect(node("use.mjs")).toBe("a  1\n");
  expect((await fetch(await serving(["serve", "--port", "0"], { cwd, main }))).status).toBe(200);
  expect(existsSync(join(home, "examples", "ludo-adapter", "src", "ludo", "Game.java"))).toBe(true);
  for (const entry of [".", "./browser", "./node", "./text"]) {
    expect(existsSync(join(home, manifest.exports[entry].types)), entry).toBe(true);
  }

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const project = { cwd, main, env: { ...process.env, HOME: cwd, USERPROFILE: cwd } };
  await tapsAProgram(page, project);
  await tapsAVitestTest(page, project);
  await savesViews(page, project);
}, 300_000);

test.each(["index", "text"])(
  "the entry %s imports no library and no Node module",
  async (entry) => {
    const entryPoints = [join(ROOT, "dist", "lib", `${entry}.js`)];
    const { metafile } = await build({
      entryPoints,
      bundle: true,
      write: false,
      metafile: true,
      platform: "neutral",
    });
    expect(Object.keys(metafile.inputs).filter((input) => !input.startsWith("dist/lib/"))).toEqual(
      [],
    );
  },
);
