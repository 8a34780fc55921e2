import { expect, test } from "vitest";
import { press } from "./support/inspector.js";
import { violations } from "./support/axe.js";
import { settled, useSite } from "./support/site.js";

const site = useSite();

const OWN_BOARD = `\
            .  .  +
            .  =  .
            .  =  .
            .     .
+  R1 .  .  .     .  .  .  .  .
.  =  =                 =  =  .
.  .  .  .  .     .  .  .  .  +
            .     .
            .  =  Y2
            .  =  .
            +  .  .`;

test("a board in own symbols reaches the table only once they are explained, and is kept", async () => {
  const page = await site.open("/notebook/ludo/editor");
  const editor = page.locator(".editor");
  const text = editor.getByRole("textbox");
  const waiting = page.locator(".live-table").getByRole("button", { name: /in the corner$/ });
  await text.fill(OWN_BOARD);
  await editor.getByLabel("Meaning of Y2").selectOption("token c");
  await page.reload();
  await settled(page);
  expect([await text.inputValue(), await waiting.count()]).toEqual([OWN_BOARD, 4]);
  expect(await violations(page, ".editor")).toEqual([]);

  await press(editor, "These are right");
  await expect.poll(() => waiting.count()).toBe(6);
  await editor.getByRole("button", { name: "Pick up Token d", exact: true }).press("Enter");
  await editor.getByRole("button", { name: "Put it on Goal 1 of D" }).press("Enter");
  expect(await text.inputValue()).toMatch(/\*A---#-----\n[^]*#-\$c# C1\nD1 #-d-#/);

  await editor.getByText("Your earlier texts").click();
  await editor.getByRole("button", { name: /^Bring back/ }).click();
  expect(await text.inputValue()).toBe(OWN_BOARD);
  await expect.poll(() => waiting.count()).toBe(6);
});

test("two tabs share a text, and a double click sets it aside once", async () => {
  const page = await site.open("/notebook/ludo/editor");
  const other = await page.context().newPage();
  await other.goto(page.url());
  const [text, otherText] = [page, other].map((tab) => tab.getByLabel("The board as text"));
  await text.fill(OWN_BOARD);
  await expect.poll(() => otherText.inputValue(), { timeout: 10_000 }).toBe(OWN_BOARD);

  await other.getByRole("button", { name: "Back to the first position" }).dblclick();
  await page.getByText("Your earlier texts (1)").click();
  await page
    .locator(".editor")
    .getByRole("button", { name: /^Bring back/ })
    .dblclick();
  expect(await text.inputValue()).toBe(OWN_BOARD);
});

test("the Tsuro editor opens what its first version stored, names a fault, and loses no text", async () => {
  const page = await site.open("/notebook/tsuro/editor");
  await page.evaluate(() =>
    localStorage.setItem("boardglass:tsuro-editor:v1", '"1-8 2-6 3-5 4-7"'),
  );
  await page.reload();
  const editor = page.locator(".paths-editor");
  const text = editor.getByRole("textbox");
  await editor.getByRole("img", { name: "Card 18 26 35 47" }).waitFor();

  await text.fill("18 26 35 49");
  expect(await editor.getByRole("alert").innerText()).toContain("Line 1, column 11");
  await press(editor, "a grid");
  await editor
    .getByRole("button", { name: /a path of/ })
    .first()
    .press("Enter");
  expect(await editor.getByRole("status").innerText()).toContain("You chose a path of");

  await page.reload();
  await editor.getByText("Your earlier texts").click();
  await press(editor, "Bring back: 18 26 35 49");
  expect(await text.inputValue()).toBe("18 26 35 49");
});

test.each([
  ["ludo", OWN_BOARD],
  ["tsuro", undefined],
])("in the %s editor, a new line leaves the moves on the table", async (game, board) => {
  const page = await site.open(`/notebook/${game}/editor`);
  const [text, table] = [page.locator("textarea"), page.locator(".live-table")];
  if (board) await text.fill(board).then(() => press(page, "These are right"));
  const moves = () => table.locator(".history").innerText();
  const boardNow = () => table.locator(".bg-picture").first().innerHTML();
  const before = await boardNow();
  while ((await boardNow()) === before || !(await page.getByText("different position").count()))
    await press(table, "Bot move");
  const played = await moves();
  await text.press("ControlOrMeta+End");
  await text.press("Enter");
  expect(await moves()).toBe(played);
  await press(page, "Play from this position");
  await expect.poll(moves).not.toBe(played);
});
