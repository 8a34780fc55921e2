import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chapters } from "../../src/site/framework/chapters.js";
import { SOURCE } from "../../src/site/paths.js";
import { addressWritten, crumbs, pane, press } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const site = useSite();
const figure = (page, index = 0) => page.locator(".figure").nth(index);

test.each(chapters().flatMap(({ pages }) => pages))(
  "$name has a goal, a task, and no dead link",
  async ({ path }) => {
    const source = readFileSync(join(SOURCE, `${path}.md`), "utf8");
    expect(source).toContain('<p class="goal">');
    expect(source).toContain("\n## Try it\n");
    const html = await (await fetch(site.address(path))).text();
    const links = new Set([...html.matchAll(/<a [^>]*href="(\.[^"#]*)/g)].map(([, link]) => link));
    expect(links.size).toBeGreaterThan(0);
    for (const link of links) {
      expect((await fetch(new URL(link, site.address(path)))).status, link).toBe(200);
    }
  },
);

test("the tour opens what it talks about, and search finds a chapter", async () => {
  const page = await site.open("/");
  await press(page, "Show me: Keep going");
  await expect.poll(async () => (await crumbs(page)).at(-1)).toMatch(/^(Move|Refused)/);
  await page.getByRole("searchbox", { name: "Search the course" }).fill("canonical");
  await page.locator("#observablehq-search-results").getByText("From 105 pairings").click();
  await press(page, "piled up");
  await page.getByRole("button", { name: "Inspect Card 12 34 56 78" }).click();
  await expect
    .poll(() => figure(page).getByRole("status").innerText())
    .toContain("stands for 1 pairing:");
});

test("a rule can be played under both rule sets", async () => {
  const entering = figure(await site.open("/notebook/ludo/rules"));
  expect(await entering.innerText()).toContain("A may not move: a six must bring");
  await press(entering, "classic");
  await press(entering, "A1 goes to square 13");
  expect(await entering.innerText()).toContain("A to roll again");
});

test("the ring's formulas follow the sliders", async () => {
  const ring = figure(await site.open("/notebook/ludo/board"), 1);
  await ring.getByRole("slider", { name: "Side" }).fill("7");
  await ring.getByRole("slider", { name: "Progress" }).fill("13");
  expect(await ring.innerText()).toContain("(12 + 13) mod 24 = 1");
});

test("a broken contract opens in the inspector", async () => {
  const page = await site.open("/notebook/ludo/moving");
  await press(page, "move(3)");
  await expect.poll(() => pane(page, 0).innerText()).toContain("the token is on the board");
});

test("the boards before and after a move are both in sight", async () => {
  const page = await site.open("/notebook/ludo/moving");
  const view = page.locator(".bg-view", { has: page.getByRole("heading", { name: "After" }) });
  const bottomOf = (part) => part.evaluate((it) => it.getBoundingClientRect().bottom);
  expect(await bottomOf(view.locator(".bg-picture").last())).toBeLessThan(await bottomOf(view));
});

test("the position editor takes drags, keys and pasted text, and hands on to the table", async () => {
  const page = await site.open("/notebook/ludo/editor");
  const editor = figure(page);
  const text = editor.getByRole("textbox");
  const row = async (number) => (await text.inputValue()).split("\n")[number - 1];
  const board = await editor.locator("svg").boundingBox();
  const cell = (r, c) => [
    board.x + ((c * 40 - 8) * board.width) / 464,
    board.y + ((r * 40 - 8) * board.height) / 464,
  ];

  await page.mouse.move(...cell(5, 4));
  await page.mouse.down();
  await page.mouse.move(...cell(7, 2), { steps: 4 });
  await page.mouse.up();
  expect([await row(5), await row(7)]).toEqual(["*----#--aB-", "-A---#----*"]);

  await editor.getByRole("button", { name: "Pick up Token d", exact: true }).press("Enter");
  await editor.getByRole("button", { name: "Put it on Goal 1 of D" }).press("Enter");
  expect(await row(10)).toBe("D1 #-d-#");

  const printed = (await text.inputValue()).replace(/^/gm, "  ");
  await text.fill(printed.replace("D1", "D2"));
  expect(await editor.getByRole("status").first().innerText()).toContain(
    "Row 10, column 1: D has 1 token",
  );
  await text.fill(printed.replace("D1 #-d", "D2 #-$"));
  await page
    .locator(".live-table")
    .getByRole("button", { name: "Inspect Token d, in the corner", exact: true })
    .waitFor();
  await addressWritten(page);
  const shared = await site.open(page.url());
  await expect
    .poll(() => figure(shared).getByRole("textbox").inputValue())
    .toContain("-A---#----*");
});

test("with reduced motion nothing is animated, and on paper the controls are gone", async () => {
  const page = await site.open("/", { reducedMotion: "reduce", colorScheme: "dark" });
  const token = page.locator(".live-table").getByRole("button", { name: /^Inspect Token a/ });
  const { before, after, destination, animations } = await token.evaluate((mark) => {
    const before = mark.getAttribute("transform");
    const slider = document.querySelector("input[aria-label=History]");
    Object.assign(slider, { value: 0 }).dispatchEvent(new Event("input"));
    const [after, { destination }] = [mark.getAttribute("transform"), mark.dataset];
    return { before, after, destination, animations: document.getAnimations().length };
  });
  expect(after).not.toBe(before);
  expect([after, animations]).toEqual([destination, 0]);

  const autoplay = page.getByRole("button", { name: "Autoplay" });
  expect(await autoplay.isVisible()).toBe(true);
  await page.emulateMedia({ media: "print" });
  expect(await token.isVisible()).toBe(true);
  expect(await autoplay.isVisible()).toBe(false);
  expect(await page.evaluate(() => getComputedStyle(document.body).color)).toBe("rgb(35, 39, 47)");
});
