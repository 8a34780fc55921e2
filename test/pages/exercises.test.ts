import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exerciseNamed } from "../support/exercises.js";
import { violations } from "./support/axe.js";
import { downloaded, press, write } from "./support/inspector.js";
import { PHONE, settled, useSite } from "./support/site.js";
import { storedIn } from "./support/storage.js";

const site = useSite();
const KEY = "boardglass:exercises:v1";
const SAMPLE = readFileSync("test/course/exercises/fixtures/work-format-1.json");

async function editorOf(page, id) {
  const section = page.locator(`#exercise-${id}`);
  await section.scrollIntoViewIfNeeded();
  const answer = section.locator(".exercise-answer");
  await answer.waitFor();
  return {
    section,
    answer,
    code: () => answer.locator(".cm-content").innerText(),
    status: () => section.locator(".exercise-feedback > [role=status]").innerText(),
    progress: () => section.locator(".exercise-progress").innerText(),
  };
}

const upload = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
const news = (page) => page.locator(".exercise-overview [role=status]").innerText();

test("from the starter, through a failure and the debugger, to a solution that is kept", async () => {
  const page = await site.open("/notebook/exercises");
  const { section, answer, code, status, progress } = await editorOf(page, "ring-index");
  expect(page.workers()).toEqual([]);

  await press(section, "Check");
  await expect.poll(status).toBe("1 of 4 examples passes.");
  const sides = section.locator(".exercise-details .bg-diff > div");
  expect(await sides.allInnerTexts()).toEqual(["Expected\n10", "Actual\n0"]);
  await expect.poll(() => section.locator(".exercise-subject").innerText()).toContain("Token B1");

  await press(section, "Open in the debugger");
  const tool = section.locator(".dbg");
  await expect.poll(() => tool.innerText()).toContain("expected 10, but got 0");
  await press(section, "Go back to my code");
  await expect.poll(() => tool.innerText()).toContain("answer.ts:3");
  await press(section, "Hint (3 left)");
  expect(await section.locator(".exercise-hints li").count()).toBe(1);
  expect(await violations(page, "#exercise-ring-index")).toEqual([]);

  await write(tool, exerciseNamed("ring-index").solution);
  await press(section, "Close the debugger");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect.poll(status).toBe("All 4 examples pass. Well done!");

  await page.reload();
  await settled(page);
  await editorOf(page, "ring-index");
  expect([await progress(), await code()]).toEqual([
    "Solved",
    expect.stringContaining("4 * quarter"),
  ]);
  expect(await page.locator(".exercise-overview").innerText()).toContain("solved 1 of");

  await press(section, "Start again");
  expect(await code()).toContain("return progress;");
  await answer.getByText("Your earlier code (1)").click();
  await press(section, "Bring this back");
  expect(await code()).toContain("4 * quarter");
});

test("code that does not parse, lacks its export or never ends is explained", async () => {
  const page = await site.open("/notebook/exercises#exercise-ring-index");
  // The browser cannot find its way back to what a script builds.
  await page.reload();
  const top = async () => (await page.locator("#exercise-ring-index").boundingBox()).y;
  await expect.poll(top).toBeCloseTo(24, -1);
  const { section, answer, status } = await editorOf(page, "ring-index");
  for (const [code, explanation] of [
    ["\nconst = 3;", /^Line 2: /],
    ["export function other() {}", /^Your code does not export ringIndex/],
    ["export function ringIndex() { while (true) {} }", /Does a loop never end\?/],
  ]) {
    await write(answer, code);
    await press(section, "Check");
    await expect.poll(status, { timeout: 40_000 }).toMatch(explanation);
  }
});

test("on a phone, a view is redrawn as it is typed, and shows markup as text", async () => {
  const page = await site.open("/notebook/exercises", { ...PHONE, colorScheme: "dark" });
  const { section, answer, status } = await editorOf(page, "player-view");
  const headings = () => section.locator(".exercise-subject th").allInnerTexts();
  await expect.poll(headings).toEqual(["Player"]);

  const { solution } = exerciseNamed("player-view");
  await write(answer, solution.replace("Steps: stepsOf,", 'Steps: stepsOf, "<b>x</b>": () => 1,'));
  await expect.poll(headings).toEqual(["Player", "Waiting", "Steps", "<b>x</b>"]);
  expect(await status()).toMatch(/^All 3 examples pass/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await violations(page, "#exercise-player-view")).toEqual([]);
});

test("stored work of format 1 opens, other tabs follow, and an import destroys nothing", async () => {
  const page = await site.open("/notebook/exercises", { stored: { [KEY]: String(SAMPLE) } });
  const { section, answer, code } = await editorOf(page, "ring-index");
  expect(await code()).toContain("Zoë's answer");
  await press(section, "Check");
  await section.getByRole("button", { name: "Open in the debugger" }).first().click();
  await section.locator(".dbg").waitFor();

  const other = await page.context().newPage();
  await other.goto(site.address("/notebook/exercises"));
  await write((await editorOf(other, "ring-index")).answer, "// written elsewhere");
  await expect.poll(code).toBe("// written elsewhere");
  await other.close();
  // The debugger has the older answer, and a key typed there would save that.
  expect(await section.locator(".dbg").count()).toBe(0);

  await upload(page, "game.json", Buffer.from('{"format": 1, "game": "ludo"}'));
  await expect
    .poll(() => news(page))
    .toMatch(/^game.json was not imported: it holds no "exercises"/);
  await upload(page, "work.json", Buffer.from(`\uFEFF${SAMPLE}`, "utf16le"));
  await expect.poll(() => news(page)).toMatch(/other code in “Find a token on the ring”/);
  expect(await code()).toContain("Zoë's answer");
  expect(await answer.textContent()).toContain("// written elsewhere");

  const exported = JSON.parse((await downloaded(page, () => press(page, "Export my work"))).bytes);
  const expected = JSON.parse(SAMPLE);
  expected.exercises[0].earlier.push("// written elsewhere");
  expect(exported).toEqual(expected);
});

const ZOE = readFileSync("test/course/exercises/fixtures/work-format-1-named.json");
const UNNAMED_RING = { id: "ring-index", code: "export const ringIndex = () => 7;", solved: true };
const OTHER = Buffer.from(
  JSON.stringify({ format: 1, name: "<b>B</b>", exercises: [UNNAMED_RING] }),
);

async function choose(page, button, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer });
}

test("files that are previewed leave no trace in each other, or in the reader's work", async () => {
  const page = await site.open("/notebook/exercises");
  const { section, answer, code, status, progress } = await editorOf(page, "ring-index");
  await write(answer, "// mine");
  const before = await storedIn(page);

  await choose(page, "Preview a student’s file…", "a.json", ZOE);
  await expect.poll(code).toContain("Zoë's way");
  expect([await progress(), page.workers()]).toEqual(["Started", []]);
  await press(section, "Hint (3 left)");
  await press(section, "Check");
  await expect.poll(progress).toBe("Solved");

  await choose(page, "Preview another file…", "b.json", OTHER);
  await expect.poll(code).toBe(UNNAMED_RING.code);
  await answer.locator(".cm-content").press("ControlOrMeta+z");
  expect([await code(), await progress()]).toEqual([UNNAMED_RING.code, "Started"]);
  expect(await status()).toMatch(/^Press Check/);
  expect(await page.textContent("main")).not.toMatch(/Zoë|Solved/);
  expect(await violations(page, ".exercise-overview")).toEqual([]);

  await page.reload();
  await settled(page);
  await editorOf(page, "ring-index");
  expect(await section.locator("header").innerText()).toContain("as done by <b>B</b>");
  expect(await storedIn(page)).toEqual(before);
  await press(page, "Back to my own work");
  expect(await code()).toBe("// mine");
});

test("a replacement can be undone after a reload, and another's name keeps a file from merging", async () => {
  const page = await site.open("/notebook/exercises");
  const { answer, code } = await editorOf(page, "ring-index");
  const name = page.getByLabel("Your name");
  await write(answer, "// mine");
  await choose(page, "Import work…", "a.json", ZOE);
  await expect.poll(() => news(page)).toMatch(/^a.json was not merged.* your work has no name/);
  await press(page, "Back to my own work");
  await name.fill("Me Ö");

  await choose(page, "Import work…", "a.json", ZOE);
  await expect.poll(() => news(page)).toMatch(/^a.json was not merged, as it is by Zoë 李/);
  await press(page, "Back to my own work");
  await choose(page, "Replace my work…", "a.json", ZOE);
  await expect.poll(code).toContain("Zoë's way");
  await choose(page, "Replace my work…", "b.json", OTHER);
  await expect.poll(() => name.inputValue()).toBe("<b>B</b>");
  expect(await page.locator(".exercise-topics").innerText()).toMatch(/Judge a move\s+Not started/);
  expect(await answer.textContent()).not.toMatch(/Zoë|mine/);

  await page.reload();
  await settled(page);
  await page.getByText("Work that was replaced (2)").click();
  await press(page, "Bring back: Me Ö, 1 exercise");
  const file = await downloaded(page, () => press(page, "Export my work"));
  expect(file.name).toBe("boardglass-exercises-me-ö.json");
  expect(JSON.parse(file.bytes)).toMatchObject({ name: "Me Ö", exercises: [{ code: "// mine" }] });
});

const SPOILT_STORAGE = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  },
};

test.each(Object.entries(SPOILT_STORAGE))(
  "storage that is %s gives a notice, and the work can still be exported",
  async (_, spoil) => {
    const page = await site.open("/notebook/exercises", {
      before: (it) => it.addInitScript(spoil),
    });
    const { answer, code } = await editorOf(page, "square-contract");
    await write(answer, "// not to be lost");
    expect(await page.getByRole("alert").innerText()).toContain("storage is full or blocked");
    expect(await code()).toBe("// not to be lost");
    const { bytes } = await downloaded(page, () => press(page, "Export my work"));
    expect(JSON.parse(bytes).exercises[0].code).toBe("// not to be lost");
  },
);
