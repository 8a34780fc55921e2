import { expect, test } from "vitest";
import { ludo } from "../../src/games/ludo/definition.js";
import { Tournament } from "../../src/games/simulation/tournament.js";
import { violations } from "./support/axe.js";
import { press, write } from "./support/inspector.js";
import { PHONE, useSite } from "./support/site.js";
import { storedIn } from "./support/storage.js";

const site = useSite();

const form = (page, index) => page.locator(".lab-controls").nth(index);
const marks = (page, chart) => page.locator(`[data-chart=${chart}]`).first().getByRole("button");

async function choose(within, choices) {
  for (const [name, label] of Object.entries(choices)) {
    await within.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }
}

/** Opens the lab, and ends the tournament that begins by itself. */
async function openLab(options) {
  const page = await site.open("/notebook/lab", options);
  await page.locator("[data-chart=bots]").first().scrollIntoViewIfNeeded();
  await marks(page, "bots").first().waitFor();
  await form(page, 0).evaluate(
    (it) => it.textContent.includes("Cancel") && it.querySelector("button").click(),
  );
  return page;
}

async function play(within, choices) {
  await choose(within, choices);
  await press(within, "Start");
  await within.getByText(`Played ${choices.Games} of ${choices.Games} games.`).waitFor();
}

test("a tournament has the engine's own result, and the keyboard opens a game behind it", async () => {
  const page = await openLab();
  await play(form(page, 0), { Players: "2", Games: "100" });
  const { botWins } = new Tournament(ludo, ludo.bots.slice(0, 2), {
    seed: 1,
    rotates: true,
  }).run(100);
  const labels = () =>
    marks(page, "bots").evaluateAll((all) => all.map((it) => it.ariaLabel.split(":")[0]).sort());
  await expect
    .poll(labels)
    .toEqual([`random won ${botWins[0]} games`, `runner won ${botWins[1]} games`]);
  expect(await violations(page)).toEqual([]);

  await marks(page, "losses").first().focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  const dialog = page.getByRole("dialog", { name: /captures? on square 39/ });
  await expect
    .poll(() => dialog.locator(".live-table").innerText())
    .toContain("square 39 and captures");
  await dialog.locator(".bg-pane").waitFor();
  expect(await violations(page, ".lab-dialog")).toEqual([]);
  const first = await dialog.locator("header p").first().innerText();
  await press(dialog, "Show another game like this");
  expect(await dialog.locator("header p").first().innerText()).not.toBe(first);

  await page.keyboard.press("Escape");
  await expect
    .poll(() => page.evaluate(() => document.activeElement.ariaLabel))
    .toMatch(/on square 39$/);
});

test("on a phone, Tsuro fits, and a long run can be cancelled with its results kept", async () => {
  const page = await openLab({ ...PHONE, colorScheme: "dark" });
  await play(form(page, 0), { Game: "Tsuro", Games: "100" });
  await expect.poll(() => marks(page, "losses").count()).toBe(36);

  await choose(form(page, 1), { Games: "200,000" });
  await press(form(page, 1), "Start");
  await marks(page, "seats").first().waitFor();
  await press(form(page, 1), "Cancel");
  const [, played] = /^Stopped after ([\d,]+) of 200,000/.exec(
    await form(page, 1).getByRole("status").innerText(),
  );
  const caption = page.locator("[data-chart=seats] figcaption");
  await expect
    .poll(() => caption.innerText())
    .toMatch(new RegExp(`^After ${played} games?, seat A`));
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await violations(page)).toEqual([]);

  await marks(page, "lengths").last().click();
  await page.locator(".lab-dialog .bg-pane").waitFor();
  expect(await page.locator(".lab-dialog").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(
    0,
  );
});

test("a stored bot plays, one that throws is explained, and one that runs away is stopped", async () => {
  const KEY = "boardglass:bot:ludo:v1";
  const kept = "export const score = (move) => move.advance.to;";
  const page = await openLab({ stored: { [KEY]: JSON.stringify(kept) } });
  const [editor, controls] = [page.locator(".lab-bot"), form(page, 2)];
  const failure = () => controls.getByRole("alert", { includeHidden: true }).innerText();
  await editor.scrollIntoViewIfNeeded();
  expect(await editor.locator(".cm-content").innerText()).toBe(kept);
  await play(controls, { Games: "20" });
  await page.getByRole("button", { name: /^your bot won/ }).waitFor();

  const throwing =
    "export function score(move) {\n  return move.advance.token.progress.toFixed();\n}";
  await write(editor, throwing);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect.poll(failure).toMatch(/line 2 threw TypeError.*while it scored “Move \d+/);
  expect(JSON.parse((await storedIn(page))[KEY])).toBe(throwing);
  await press(page, "See the position");
  await press(page.getByRole("dialog", { name: "Where your bot failed" }), "Close");
  await press(page, "Open in the debugger");
  await expect.poll(() => page.locator(".dbg").innerText()).toContain("answer.ts:2");

  await write(editor, "export function score() { for (;;) {} }");
  await press(controls, "Start");
  await expect.poll(failure).toMatch(/Your bot was stopped/);
  await expect.poll(() => page.workers()).toEqual([]);
});
