import { expect, test } from "vitest";
import { addressWritten, chosenTab, crumbs, downloaded } from "./support/inspector.js";
import { pane, press, showTab, write } from "./support/inspector.js";
import { settled, useSite } from "./support/site.js";
import { storedIn } from "./support/storage.js";

const site = useSite();
const history = (page) => () => page.locator(".history span").innerText();
const code = (within) => () => within.locator(".cm-content").innerText();
const button = (within, name) => within.getByRole("button", { name, exact: true });

async function reload(page) {
  await page.reload();
  await settled(page);
}

async function bringBack(within, list, label) {
  await within.getByText(list).click();
  await within.getByRole("button", { name: `Bring back: ${label}` }).click();
}

test("a game outlives a second tab, a move by hand, an earlier line and a reload", async () => {
  const page = await site.open("/");
  await press(page, "Show me: Call its methods");
  await write(pane(page, 1), "self.move(1)");
  await press(pane(page, 1), "Run");
  await page.getByText("Its result is undefined").waitFor();
  expect(await crumbs(page)).toEqual(["Ludo after move 48", "Token a"]);
  await addressWritten(page);

  const second = await page.context().newPage();
  await second.goto(site.address("/"));
  await expect.poll(history(second)).toBe("move 48 of 48");
  await button(second, "Bot move").dblclick();
  await expect.poll(history(page)).toBe("move 50 of 50");
  await page.getByRole("slider", { name: "History" }).fill("21");
  await reload(second);
  expect(await history(second)()).toBe("move 50 of 50");

  await press(page, "Bot move");
  await reload(page);
  await expect.poll(history(page)).toBe("move 22 of 22");
  await bringBack(page, "Your earlier games", "50 moves");
  await expect.poll(history(second)).toBe("move 50 of 50");
});

test("a move that is made while the page reloads is on the table afterwards", async () => {
  const page = await site.open("/");
  await press(page, "Bot move");
  await addressWritten(page);
  const slowly = (route) => setTimeout(() => route.continue(), 700);
  await page.route(site.address("/"), slowly, { times: 1 });
  await button(page, "Bot move").evaluate((bot) => {
    addEventListener("beforeunload", () => setTimeout(() => bot.click(), 100));
  });
  await reload(page);
  await expect.poll(history(page)).toBe("move 50 of 50");
});

test("a link that is reloaded before it has opened is still the link", async () => {
  const page = await site.open("/");
  await press(page, "Bot move");
  await addressWritten(page);
  const link = page.url();
  await press(page, "Bot move");
  await addressWritten(page);
  await page.goto(site.address("/notebook/your-work"));
  await page.route(site.address("/"), (route) => route.fulfill({ body: "Loading" }), { times: 1 });
  await page.goto(link);
  await reload(page);
  await expect.poll(history(page)).toBe("move 49 of 49");
});

test("drafts outlive a change of tab and a reload, and a second new view leaves the first", async () => {
  const page = await site.open("/");
  const token = pane(page, 1);
  await press(token, "Edit view");
  await write(token, "// half done");
  await showTab(token, "Raw");
  await press(token, "Playground");
  await expect.poll(code(token)).toBe("self");
  await write(token, "self.player");
  await showTab(token, "Path");
  await addressWritten(page);
  await reload(page);
  await press(token, "Playground");
  await expect.poll(code(token)).toBe("self.player");
  await press(token, "Edit view");
  await expect.poll(code(token)).toBe("// half done");
  await press(token, "Reset");
  await expect.poll(code(token)).toContain("drawPath");
  await bringBack(token, "Discarded drafts", "// half done");
  await expect.poll(code(token)).toBe("// half done");

  for (const title of ["My view", "My view 2"]) {
    await press(token, "New view");
    await token.getByText("will have this view").waitFor();
    await press(token, "Apply");
    await expect.poll(() => chosenTab(token)).toBe(title);
  }
  await showTab(token, "My view");
});

test("a double click lays one card but turns it twice, and the focus waits for the bots", async () => {
  const page = await site.open("/notebook/tsuro/game");
  for (const [name, value] of [
    ["Player B", "human"],
    ["Rules", "course"],
    ["Players", "2"],
  ]) {
    await page.getByRole("combobox", { name, exact: true }).selectOption(value);
  }
  await page.getByLabel("Seed").fill("1");
  await press(page, "New game");
  await press(page, "Try the card on Cell 2,2");
  await button(page, "Rotate right").dblclick();
  await button(page, "Place").dblclick();
  const { moves } = JSON.parse((await storedIn(page))["boardglass:game:tsuro:v1"]);
  expect(moves).toMatchObject([{ turns: 2 }]);

  await page.getByRole("combobox", { name: "Player A" }).selectOption("survivor");
  await button(page, "Place").press("Enter");
  await expect.poll(history(page)).toBe("move 3 of 3");
  expect(await page.locator(".live-table :focus").count()).toBe(1);
});

test("the editor's position outlives a click on a heading, and travels in a backup", async () => {
  const board = (page) => page.getByLabel("The board as text").inputValue();
  const page = await site.open("/notebook/ludo/editor");
  const first = await board(page);
  await press(page, "Pick up Token A");
  await press(page, "Put it on its corner");
  const edited = await board(page);
  expect(edited).not.toBe(first);
  await page.locator("#try-it a").click();
  await reload(page);
  expect(await board(page)).toBe(edited);

  await page.getByRole("link", { name: "back it up" }).click();
  const { name, bytes } = await downloaded(page, () => press(page, "Back up my work"));
  const other = await site.open("/notebook/your-work");
  await other.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: bytes });
  await other.getByText("is restored.").waitFor();
  await other.goto(site.address("/notebook/ludo/editor"));
  expect(await board(other)).toBe(edited);
});

test("the lab's Start is not cancelled by a double click, and a replaced bot comes back", async () => {
  const page = await site.open("/notebook/lab");
  const bot = page.locator(".lab-bot");
  await bot.scrollIntoViewIfNeeded();
  await write(bot, "// mine");
  await press(bot, "Reset to the starter bot");
  await reload(page);
  await bot.scrollIntoViewIfNeeded();
  await bringBack(bot, "Your earlier bots", "Your bot of 1 line");
  await expect.poll(code(bot)).toBe("// mine");

  const seats = page.locator(".lab-start").nth(1);
  await seats.dblclick();
  expect(await seats.innerText()).toBe("Cancel");
});
