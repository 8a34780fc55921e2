import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "../support/cli.js";

const NAMED = readFileSync("test/course/exercises/fixtures/work-format-1-named.json", "utf8");
const RELEASED = readFileSync("test/released/fixtures/exercises.json", "utf8");
const BLANK =
  '{ "format": 1, "name": "Zoë 李", "exercises": [{ "id": "ring-index", "code": " " }] }';

test("files and folders are marked in order, whatever they claim and whichever is bad", async () => {
  const endless = { id: "square-contract", code: "export class Square {} for (;;);", solved: true };
  const cwd = scratch({
    "z.json": RELEASED,
    "class/10.JSON": Buffer.from(`\uFEFF${NAMED.replaceAll("\n", "\r\n")}`, "utf16le"),
    "class/9/work.json": NAMED.replace('"exercises": [', `$&${JSON.stringify(endless)},`),
    "class/cut.json": NAMED.slice(0, 60),
    "class/newer.json": '{ "format": 2 }',
    "class/work.zip": "",
    "class/._10.json": "",
    "empty/.keep": "",
  });
  const words = ["mark", "z.json", "gone.json", "class", "empty", "--json"];
  const { stdout, stderr, status } = await run(words, { cwd });
  const error = (cause) => ({ passed: [], error: expect.stringContaining(cause) });
  expect(JSON.parse(stdout)).toMatchObject([
    {
      file: "z.json",
      passed: expect.arrayContaining(JSON.parse(RELEASED).exercises.map(({ id }) => id)),
    },
    { file: "gone.json", ...error("no such file") },
    {
      file: join("class", "9", "work.json"),
      passed: ["ring-index"],
      exercises: { "square-contract": { status: "stopped" }, "judge-move": { status: "failed" } },
    },
    { file: join("class", "10.JSON"), name: "Zoë 李", passed: ["ring-index"] },
    { file: join("class", "cut.json"), ...error("not valid JSON at line") },
    { file: join("class", "newer.json"), ...error("needs a newer Boardglass") },
    { file: "empty", ...error("holds no .json file") },
  ]);
  expect(stderr).toContain("work.zip: skipped");
  expect(status).toBe(1);
});

test("answers that fail are no error, calls nest as deep as in the page, and threads keep the order", async () => {
  const deep = (descent) =>
    NAMED.replace("export function", `const down = (n) => n && ${descent}; down(1990); $&`);
  const cwd = scratch({
    "a.json": deep("[n - 1].map(down)"),
    "b.json": deep("1 + down(n)"),
    "c.json": BLANK,
  });
  const files = ["a.json", "b.json", ...Array(9).fill("c.json")];
  const { stdout, status } = await run(["mark", ...files, "--json"], { cwd });
  expect(JSON.parse(stdout).map(({ exercises }) => exercises["ring-index"].status)).toEqual([
    "passed",
    "stopped",
    ...Array(9).fill("not begun"),
  ]);
  expect(status).toBe(0);
});

test.each([
  ["marks.csv", '\r\n"Zoë 李","a.json",0,'],
  ["marks.json", '"name": "Zoë 李"'],
])(
  "-o %s sets the format, and the marks of an earlier run are not marked",
  async (output, text) => {
    const cwd = scratch({ "a.json": BLANK, [output]: "[]" });
    const ending = await run(["mark", ".", "-o", output], { cwd });
    expect(ending).toMatchObject({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(join(cwd, output), "utf8")).toContain(text);
  },
);

test.each([
  [[]],
  [["a.json", "--csv", "--json"]],
  [[".", "-o", "a.json"]],
  [["cut.json", "-o", "./cut.json"]],
])("mark %j is a wrong call, and harms no file", async (words) => {
  const files = { "a.json": NAMED, "cut.json": NAMED.slice(0, 60) };
  const cwd = scratch(files);
  expect(await run(["mark", ...words], { cwd })).toMatchObject({ status: 2, stdout: "" });
  for (const [file, text] of Object.entries(files)) {
    expect(readFileSync(join(cwd, file), "utf8")).toBe(text);
  }
});
