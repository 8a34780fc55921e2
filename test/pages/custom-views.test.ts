import { expect, test } from "vitest";
import {
  addressWritten,
  chosenTab,
  crumbs,
  pane,
  press,
  showTab,
  write,
} from "./support/inspector.js";
import { settled, useSite } from "./support/site.js";

const site = useSite();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const shown = (within) => within.getByRole("tabpanel").innerText();

test("an edited view shows in every pane of its class, survives a reload, and is reset", async () => {
  const page = await site.open("/", CLIPBOARD);
  const [token, other] = [pane(page, 1), pane(page, 3)];
  await press(token, "Player A");
  await press(pane(page, 2), "Token A");
  await showTab(other, "Options");
  await showTab(token, "Options");
  await press(token, "Edit view");
  await expect
    .poll(() => token.locator(".cm-content").innerText())
    .toContain("judgeToken(this, face)");

  await write(token, 'text("Options", (): string => `${this.name} has ${FACES.length} faces`)');
  await press(token, "Apply");
  await expect.poll(() => shown(other)).toBe("A has 6 faces");
  await press(token, "Copy as code");
  await expect
    .poll(() => clipboardOf(page))
    .toMatch(/^\[views\]\(\) \{\n {2}return \[\n {4}text\("Options"/);

  await addressWritten(page);
  await page.reload();
  await settled(page);
  await expect.poll(() => shown(token)).toBe("a has 6 faces");
  await press(token, "Edit view");
  await press(token, "Reset");
  await expect.poll(() => shown(other)).toContain("Outcome");
});

test("a new view gets a tab; one that does not parse gets a message; one that throws, an error", async () => {
  const page = await site.open("/");
  const token = pane(page, 1);
  await press(token, "New view");
  await write(token, 'text("Mine",\n() => )');
  await press(token, "Apply");
  await expect.poll(() => token.getByRole("status").innerText()).toContain("line 2");
  await write(token, 'text("Mine", () => this.nothing.here)');
  await press(token, "Apply");
  await expect.poll(() => shown(token)).toContain("TypeError");
  expect(await chosenTab(token)).toBe("Mine");
  await showTab(token, "Path");
  await expect.poll(() => shown(token)).toContain("Steps to the goal");
});

test("views stored in format 1 still open", async () => {
  const sample =
    '[{"className":"Token","file":"games/ludo/token.ts","title":"Path","code":"text(\\"Path\\", () => \\"kept\\")"}]';
  const page = await site.open("/", { stored: { "boardglass:views:v1": sample } });
  await expect.poll(() => shown(pane(page, 1))).toBe("kept");
});

test("a view reaches a second tab, and may use a module that the page had not loaded", async () => {
  const page = await site.open("/");
  const second = await page.context().newPage();
  await second.goto(site.address("/"));
  await settled(second);
  await press(pane(page, 1), "New view");
  await write(
    pane(page, 1),
    'text("Mine", () => `${capture.title}: ${this.player.game instanceof Game}`)',
  );
  await press(pane(page, 1), "Apply");
  await showTab(pane(second, 1), "Mine");
  await expect.poll(() => shown(pane(second, 1))).toMatch(/^\w.+: true$/);
});

test("the playground completes, opens results as text, and outlives an endless loop", async () => {
  const page = await site.open("/");
  const token = pane(page, 1);
  await press(token, "Playground");
  await token.locator(".cm-content").pressSequentially(".player.ro");
  await expect.poll(() => page.locator(".cm-completionLabel").allInnerTexts()).toContain("route");

  await write(token, '"<img src=x>" + self.name');
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect.poll(() => shown(pane(page, 2))).toBe("<img src=x>a");

  await write(token, "while (true) {}");
  await press(token, "Run");
  await expect.poll(() => shown(pane(page, 2))).toContain("Does a loop never end?");
  await press(page, "Bot move");
  await expect.poll(async () => (await crumbs(page))[0]).toBe("Ludo after move 49");
});

test("a link restores game, move, panes and tabs, and runs no code without a click", async () => {
  const student = await site.open("/", CLIPBOARD);
  await press(student, "Bot move");
  await student.getByRole("slider", { name: "History" }).fill("30");
  await press(pane(student, 1), "New view");
  await write(pane(student, 1), 'text("Mine", () => (document.title = "view ran"))');
  await press(pane(student, 1), "Apply");
  await expect.poll(() => chosenTab(pane(student, 1))).toBe("Mine");
  await press(pane(student, 1), "Playground");
  await expect.poll(() => pane(student, 1).locator(".cm-content").innerText()).toBe("self");
  await write(pane(student, 1), 'document.title = "code ran"');
  await press(pane(student, 1), "Run");
  await showTab(pane(student, 0), "Text");
  await expect.poll(() => crumbs(student)).toHaveLength(3);
  await press(student, "Copy link");
  await student.getByText("The link is copied.").waitFor();

  const teacher = await site.open(await clipboardOf(student));
  await expect
    .poll(() => crumbs(teacher))
    .toEqual(["Ludo after move 30", "Token a", "Not run yet"]);
  expect(await teacher.locator(".live-table").innerText()).toContain("move 30 of 49");
  expect(await shown(pane(teacher, 0))).toBe(await shown(pane(student, 0)));
  await pane(teacher, 1).getByText("This view came with the link").waitFor();
  expect(await teacher.title()).toBe("Start | Boardglass");

  await press(pane(teacher, 2), "Run");
  await expect.poll(() => teacher.title()).toBe("code ran");
  await press(pane(teacher, 1), "Apply");
  await expect.poll(() => teacher.title()).toBe("view ran");
});

test("back and forward walk through the panes, and leave the game where it is", async () => {
  const page = await site.open("/");
  const settledAddress = async (click) => {
    const before = page.url();
    await click();
    await expect.poll(() => page.url()).not.toBe(before);
  };
  await settledAddress(() => press(pane(page, 0), "Player C"));
  await settledAddress(() => press(pane(page, 0), "Player D"));
  await settledAddress(() => press(page, "Bot move"));
  await page.goBack();
  await expect.poll(() => crumbs(page)).toEqual(["Ludo after move 49", "Player C"]);
  expect(await page.locator(".live-table").innerText()).toContain("move 49 of 49");
  await page.goForward();
  await expect.poll(() => crumbs(page)).toEqual(["Ludo after move 49", "Player D"]);
});

// A link in format 1: a course game with a six and a three played, after its first move, with Token A open.
const SAMPLE_LINK =
  "#see=eJxNjr0KwkAQhF9Fpt4mCBbbaS82dpIiXlaJuWTD_UQk3LvLKkq6YXZm51tw0zA0CVwRnPo8jBF8WTB38gTjqLNEFFoQk0zg_-GgTWhB6OVlBZy1l3GzR13oFzlNqdMxotSEmK8PcckeBHEaWlOr6XszCBg-twpCyF4iGE5ziALC8MEwrqDeg3eEZIPgyti-5nZlGoaVTJc323NK1Q";

test("a link in format 1 still opens", async () => {
  const page = await site.open(`/${SAMPLE_LINK}`);
  await expect.poll(() => crumbs(page)).toEqual(["Ludo after move 1", "Token A"]);
  expect(await chosenTab(pane(page, 1))).toBe("Options");
  await showTab(pane(page, 1), "Raw");
  await pane(page, 1).getByText("walked").waitFor();
  expect(await shown(pane(page, 1))).not.toContain("changed");
});

test("a damaged link gives a message and a fresh page", async () => {
  const page = await site.open(`/${SAMPLE_LINK.slice(0, -9)}`);
  await expect.poll(() => page.getByRole("alert").innerText()).toContain("This link is damaged");
  expect(await crumbs(page)).toEqual(["Ludo after move 48", "Token a"]);
});
