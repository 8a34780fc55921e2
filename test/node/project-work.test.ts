import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ProjectWork } from "../../src/node/project-work.js";
import { partsIn, textOf } from "../../src/ui/storage/rows.js";
import { scratch } from "../support/cli.js";

const RELEASED_VIEWS = `{"format": 1, "project": "/shop", "views": [
  {"className": "Object", "title": "Sum", "code": "text('Sum', () => '1')", "beside": "Bill"}]}`;
const FORMAT_1 = '{"format":1,"key":"boardglass:captures:v1","position":1,"text":"7","time":5}';
const FILES = ["package.json", "shop/package.json", "shop/src/main.ts", "shop/tool/main.ts"].concat(
  ["ludo/src/Main.java", "tsuro/src/Main.java", "a.bgrun", "b.bgrun"],
);

let home;
beforeEach(() => {
  home = realpathSync(scratch(Object.fromEntries(FILES.map((file) => [file, ""]))));
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
});
afterEach(() => vi.unstubAllEnvs());

const at = (path) => new ProjectWork(join(home, path));
const row = (name, text, time = 1) => ({ key: `boardglass:${name}:v1`, position: 1, text, time });
const textsAt = (path) =>
  at(path)
    .read(0)
    .rows.map(({ text }) => text);
const shopName = () =>
  `shop-${createHash("sha256").update(join(home, "shop")).digest("hex").slice(0, 12)}`;

function put(folder, name, text) {
  mkdirSync(join(home, ".boardglass", folder), { recursive: true });
  writeFileSync(join(home, ".boardglass", folder, name), text);
  return join(home, ".boardglass", folder, name);
}

test.each([
  ["ludo/src", "ludo", ["capture", "mark"]],
  ["ludo/src", "ludo/src/Main.java", ["capture", "mark"]],
  ["ludo/src", "tsuro/src", []],
  ["shop/src/main.ts", "shop/tool/main.ts", ["capture"]],
  ["a.bgrun", "b.bgrun", []],
])("of the work on %s, %s has %j", (one, other, shared) => {
  at(one).write([row("captures", "capture"), row("debugger-marks", "mark")]);
  expect(textsAt(other)).toEqual(shared);
});

test("the later version of a row stays, and a deleted one is forgotten in time", () => {
  at("shop").write([row("captures", undefined, 2)]);
  at("shop").write([row("captures", "late to arrive", 1)]);
  expect(textsAt("shop")).toEqual([undefined]);
  at("shop").read(3);
  expect(textsAt("shop")).toEqual([]);
});

test("format 1 opens", () => {
  put(`projects/${shopName()}`, "captures.v1@1.json", FORMAT_1);
  expect(textsAt("shop")).toEqual(["7"]);
});

test("the released file of views opens whole, and a view that is then deleted stays away", () => {
  put("views", `${shopName()}.json`, RELEASED_VIEWS);
  const views = () => JSON.parse(textOf(partsIn(at("shop/src").read(2).rows)));
  expect(views()).toEqual(JSON.parse(RELEASED_VIEWS).views);
  const { position } = at("shop")
    .read(0)
    .rows.find(({ text }) => text.includes("Sum"));
  at("shop").write([{ ...row("views", undefined), position }]);
  expect([views(), views()]).toEqual([[], []]);
});

test("a second file of released views joins the first, and replaces no file", () => {
  for (const title of ["Sum", "Count"]) {
    put("views", `${shopName()}.json`, RELEASED_VIEWS.replace("Sum", title));
    at("shop").read(0);
  }
  const views = JSON.parse(textOf(partsIn(at("shop").read(0).rows)));
  expect(views.map(({ title }) => title).sort()).toEqual(["Count", "Sum"]);
  expect(readdirSync(join(home, ".boardglass", "views"))).toHaveLength(2);
});

test("a command reads its work after the program's file has gone", () => {
  const work = at("shop/src/main.ts");
  rmSync(join(home, "shop/src/main.ts"));
  expect(work.read(0).faults).toEqual([]);
});

test("a damaged file is named, and never written over", () => {
  const folder = `projects/${shopName()}`;
  const files = [put("views", `${shopName()}.json`, "{ a"), put(folder, "views.v1@1.json", "{ b")];
  expect(at("shop").read(0).faults).toEqual(files.map((file) => expect.stringContaining(file)));
  at("shop").write([row("views", "new")]);
  expect(textsAt("shop")).toEqual(["new"]);
  expect(readdirSync(join(home, ".boardglass", folder))).toHaveLength(2);
  expect([files[0], `${files[1]}.damaged`].map((it) => readFileSync(it, "utf8"))).toEqual([
    "{ a",
    "{ b",
  ]);
});
