import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { SourceFinder } from "../../src/uml/node/source-finder.js";
import { SourceFilter } from "../../src/uml/reading/source-filter.js";
import { sourcesInZip } from "../../src/uml/reading/zip.js";
import { boardglass, run, scratch } from "../support/cli.js";

const GAME = {
  "src/Game.java": "public class Game { private 棋子[] würfel; }",
  "src/Piece.java": "class 棋子 {}",
};
const uml = (cwd, ...words) => run(["uml", ...words], { cwd });

test("Mermaid goes to standard output, and what was read to standard error", async () => {
  const { stdout, stderr, status } = await uml(
    scratch({ ...GAME, "a.ts": "class A {}", "b.h": "class B {};", "test/T.java": "class T {}" }),
    ".",
  );
  expect(stdout).toMatch(/^classDiagram\n[^]*c3 --> "\*" c4 : -würfel\n$/);
  expect(stderr).toBe(
    "Read 4 classes from 1 TypeScript file, 1 C++ file, 2 Java files (left out: tests).\nLeft out as tests: test.\n",
  );
  expect(status).toBe(0);
});

test.each([
  ["pdf", "%PDF-", ["/MediaBox [0 0 595.28 841.89]", "/ToUnicode", "NotoSansSC"]],
  ["png", "\x89PNG", []],
])("a .%s has the same bytes each time, wherever the code lies", async (ending, start, parts) => {
  // One of the two has a process of its own, so that nothing loaded is shared.
  const [here, apart] = [scratch(GAME), scratch(GAME)];
  const words = ["uml", "src", "-o", `d.${ending}`];
  expect((await run(words, { cwd: here })).status).toBe(0);
  expect(boardglass(words, { cwd: apart }).status).toBe(0);
  const [first, second] = [here, apart].map((it) =>
    readFileSync(join(it, `d.${ending}`), "latin1"),
  );
  expect(first.startsWith(start)).toBe(true);
  expect(parts.filter((part) => !first.includes(part))).toEqual([]);
  expect(first === second).toBe(true);
});

test("plans are drawn, and changes listed against a saved model", async () => {
  const folder = scratch({
    ...GAME,
    "src/plan/Die.java": "/** Rolls. */ class Die {}",
    "next/Game.java": "class Game {}",
  });
  await uml(folder, "src", "--planned", "src/plan", "-o", "old.json");
  expect(JSON.parse(readFileSync(join(folder, "old.json"), "utf8")).classes[2]).toMatchObject({
    name: "Die",
    planned: true,
  });
  const { stderr } = await uml(folder, "next", "--against", "old.json", "-o", "changes.md");
  expect(stderr).toContain("Wrote changes.md, with 0 classes added, 2 removed and 1 changed.");
  expect(readFileSync(join(folder, "changes.md"), "utf8")).toContain(
    "## Removed\n\n- class `棋子`",
  );
});

test("a file of choices is taken, and flags overrule it", async () => {
  const choices = readFileSync(
    new URL("../uml/fixtures/stored/choices-file-1.json", import.meta.url),
  );
  const folder = scratch({ ...GAME, "choices.json": choices });
  const { stdout } = await uml(
    folder,
    "src",
    "--choices",
    "choices.json",
    "--title",
    "Mine",
    "--format",
    "plantuml",
  );
  for (const line of ["title Mine", 'abstract class "Team" as p1', 'c1 *--> "*" c2 : &#45;würfel'])
    expect(stdout).toContain(line);
});

test.each([
  [["src", "--choices", "old.svg", "-o", "d.svg"], 1, "old.svg: it is not valid JSON"],
  [["missing"], 1, "missing: cannot be read: there is no such file or folder"],
  [["empty"], 1, "empty: no classes found in 1 Java file"],
  [["src/*.cpp"], 1, "no source file matches it"],
  [["old.svg"], 1, "old.svg: it is not TypeScript, JavaScript, Java or C++"],
  [["bad.zip"], 1, "bad.zip: it is not a zip"],
  [["src", "--exclude", "*"], 1, "no class is left to draw"],
  [["src", "--format", "gif"], 2, "--format gif is not known"],
  [["src", "-o", "d.gif"], 2, "d.gif: its ending names no format"],
])("uml %j fails, and leaves the output alone", async (words, code, message) => {
  const folder = scratch({ ...GAME, "old.svg": "old", "empty/E.java": "", "bad.zip": "no" });
  const { status, stderr } = await uml(folder, "-o", "old.svg", ...words);
  expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
  expect(readFileSync(join(folder, "old.svg"), "utf8")).toBe("old");
});

describe("finding sources", () => {
  const PROJECT = {
    "src/a.ts": "",
    "src/a.js": "",
    "src/a.test.ts": "",
    "src/target/Aim.java": "",
    "src/Contest.java": "",
    "src/GameTest.java": "",
    "node_modules/x/i.js": "",
    "dist/a.js": "",
    "target/G.java": "",
    ".git/h.js": "",
    "__MACOSX/src/._a.ts": "",
    "README.md": "",
  };
  const OWN = ["src/Contest.java", "src/a.ts", "src/target/Aim.java"];
  const found = async (folder, ...paths) =>
    (await new SourceFinder().find(paths.map((path) => join(folder, path)))).map(({ path }) =>
      path.slice(folder.length + 1),
    );

  test("a folder gives its own sources, each once, whatever links it has", async () => {
    const folder = scratch(PROJECT);
    symlinkSync(folder, join(folder, "src", "loop"));
    symlinkSync("nowhere", join(folder, "src", "broken.ts"));
    expect(await found(folder, ".", "src/a.ts")).toEqual(OWN);
  });

  test("what is named is read, and a glob picks", async () => {
    const folder = scratch(PROJECT);
    expect(await found(folder, "dist", "src/a.test.ts")).toEqual(["dist/a.js", "src/a.test.ts"]);
    expect(await found(folder, "**/*.java")).toEqual(["src/Contest.java", "src/target/Aim.java"]);
  });

  test("a zip follows the same rules, even if its folder is called test", async () => {
    const entries = Object.keys(PROJECT).map((path) => [
      path.startsWith("__") ? path : `test/${path}`,
      strToU8(""),
    ]);
    const sources = await sourcesInZip(
      "z.zip",
      zipSync(Object.fromEntries(entries)),
      new SourceFilter(),
    );
    expect(sources.map(({ path }) => path.replace("z.zip/test/", "")).sort()).toEqual(OWN);
  });

  test("libraries and tests are known by where they lie and what they hold, and are named", async () => {
    const finder = new SourceFinder();
    const folder = scratch({
      "SFML/game.h": "",
      "SFML/include/SFML/a.hpp": "",
      "SDL2-2.30.1/b.h": "",
      "entt-3.1.0/include/entt/c.h": "",
      "TestOfSkill.java": "",
      "Checks.java": "import org.junit.Test;",
      "Bot.kt": "",
      "ExtLibs/d.h": "",
      "json.hpp": "#define INCLUDE_NLOHMANN_JSON_HPP_",
      "ui_board.h": "/***\n** Form generated from reading UI file 'board.ui'\n***/",
    });
    const sources = await finder.find([folder]);
    expect(sources.map(({ path }) => path.slice(folder.length))).toEqual([
      "/SFML/game.h",
      "/TestOfSkill.java",
    ]);
    expect(finder.filter.omissions().map((line) => line.replaceAll(`${folder}/`, ""))).toEqual([
      "Left out as other languages: Bot.kt.",
      "Left out as dependencies: ExtLibs, SDL2-2.30.1, SFML/include, entt-3.1.0/include/entt, json.hpp.",
      "Left out as tests: Checks.java.",
      "Left out as build output: ui_board.h.",
    ]);
  });

  const pathsIn = async (zip) =>
    (await sourcesInZip("z.zip", zip, new SourceFilter())).map(({ path }) => path);

  test("a zip's names may be those of DOS, and an encrypted zip is refused as such", async () => {
    const zip = Buffer.from(zipSync({ "W_rf_l.java": strToU8(""), "Größe.java": strToU8("") }));
    for (const at of [zip.indexOf("W_rf_l"), zip.lastIndexOf("W_rf_l")])
      zip.write("W\x81rf\x9bl", at, "latin1");
    expect(await pathsIn(zip)).toEqual(["z.zip/Würføl.java", "z.zip/Größe.java"]);
    zip[zip.indexOf("PK\x01\x02") + 8] |= 1;
    await expect(pathsIn(zip)).rejects.toThrow("z.zip: it is encrypted");
  });

  test("a zip may list its root, and part its names with backslashes", async () => {
    const zip = zipSync({ "/": strToU8(""), "src\\A.java": strToU8("") });
    expect(await pathsIn(zip)).toEqual(["z.zip/src/A.java"]);
  });

  test("a zip inside a zip is named as the cause, unless there are sources beside it", async () => {
    const inner = { "group/code.zip": zipSync({ "A.java": strToU8("") }) };
    await expect(pathsIn(zipSync(inner))).rejects.toThrow("but another zip, group/code.zip");
    const both = zipSync({ ...inner, "group/B.java": strToU8("") });
    expect(await pathsIn(both)).toEqual(["z.zip/group/B.java"]);
  });

  test("a zip that holds more than it lists, or other bytes, is refused", async () => {
    const larger = Buffer.from(zipSync({ "big.ts": new Uint8Array(11 * 2 ** 20) }, { level: 1 }));
    larger.writeUInt32LE(100, 22);
    larger.writeUInt32LE(100, larger.lastIndexOf("PK\x01\x02") + 24);
    await expect(pathsIn(larger)).rejects.toThrow("z.zip: it is not a zip, or is damaged");
    const changed = Buffer.from(zipSync({ "A.java": strToU8("class Die {}") }, { level: 0 }));
    changed.write("Pie", changed.indexOf("Die"));
    await expect(pathsIn(changed)).rejects.toThrow("z.zip: it is not a zip, or is damaged");
  });

  test("files are read however they were saved", async () => {
    const code = "class Würfel {}";
    const folder = scratch({
      "Übung 5/a.java": `\uFEFF${code}`,
      "Übung 5/b.java": Buffer.from(`\uFEFF${code}`, "utf16le"),
      "Übung 5/c.JAVA": Buffer.from(code, "latin1"),
    });
    expect((await new SourceFinder().find([folder])).map(({ text }) => text)).toEqual([
      code,
      code,
      code,
    ]);
  });

  test("the limits are kept before anything is read", async () => {
    const folder = scratch({ "big.ts": "" });
    truncateSync(join(folder, "big.ts"), 11 * 2 ** 20);
    await expect(found(folder, ".")).rejects.toThrow(
      "big.ts: it is larger than the limit of 10 MB",
    );
    const zip = zipSync({ "big.ts": new Uint8Array(11 * 2 ** 20) }, { level: 1 });
    await expect(pathsIn(zip)).rejects.toThrow("z.zip: big.ts: it is larger than the limit");
    const takeAll = (count, bytes, filter = new SourceFilter()) =>
      Array.from({ length: count }, () => filter.take("a.ts", bytes));
    expect(() => takeAll(20_001, 1)).toThrow("limit of 20,000 files");
    expect(() => takeAll(21, 10 * 2 ** 20)).toThrow("limit of 200 MB");
  });
});
