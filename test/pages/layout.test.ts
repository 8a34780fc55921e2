import { expect, test } from "vitest";
import { chapters } from "../../src/site/framework/chapters.js";
import { crumbs, pane, press } from "./support/inspector.js";
import { PHONE, settled, useSite } from "./support/site.js";

const site = useSite();

/** What a browser leaves for the page on screens of 1366 by 768 and 1280 by 800, less a scroll bar. */
const LAPTOPS = [
  { width: 1351, height: 650 },
  { width: 1265, height: 680 },
];

/** Whether an element is wholly in the window, neither cut off nor covered at any of its edges. */
function isInSight(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [
    [left + 3, y],
    [right - 3, y],
    [x, top + 3],
    [x, bottom - 3],
  ];
  return edges.every((point) => element.contains(document.elementFromPoint(...point)));
}

async function expectInSight(parts) {
  for (const [name, part] of Object.entries(parts))
    await expect.poll(() => part.evaluate(isInSight), { message: name }).toBe(true);
}

const board = (page) => page.locator(".live-table > .bg-picture");

async function expectWholeDebugger(page, scrollTo) {
  const tool = page.locator(".dbg");
  await tool.locator(".dbg-board .bg-picture").waitFor();
  for (const size of LAPTOPS) {
    await page.setViewportSize(size);
    await scrollTo?.evaluate((it) => it.scrollIntoView());
    await expectInSight({
      code: tool.locator(".dbg-code"),
      line: tool.locator(".dbg-line"),
      locals: tool.locator(".bg-pane").first(),
      board: tool.locator(".dbg-board .bg-picture"),
      stack: tool.getByRole("group", { name: "Call stack" }),
    });
  }
}

test.each(LAPTOPS)("at $width pixels a board has the two newest panes beside it", async (size) => {
  const page = await site.open("/", { viewport: size });
  const path = pane(page, 1).locator(".bg-picture");
  await expectInSight({ board: board(page), game: pane(page, 0), token: pane(page, 1), path });

  await press(pane(page, 1), "Square 6");
  await expectInSight({ board: board(page), token: pane(page, 1), square: pane(page, 2) });
});

test("a click beside a token opens the square under it", async () => {
  const page = await site.open("/", { viewport: LAPTOPS[1] });
  const token = await board(page)
    .getByRole("button", { name: /Token a,/ })
    .boundingBox();
  await page.mouse.click(token.x + token.width + 4, token.y + token.height / 2);
  await expect.poll(async () => (await crumbs(page)).at(-1)).toBe("Square 6");
});

test("the debugger shows code, locals, the board and the stack at once", async () => {
  const page = await site.open("/notebook/debugger", { viewport: LAPTOPS[0] });
  await expectWholeDebugger(page);

  await press(page.locator(".dbg"), "Inspect Die showing 4");
  const die = page.locator(".bg-pane").last();
  await expectInSight({ die, history: page.getByRole("group", { name: "History" }) });
  await press(page, "Close the history");
  await expectInSight({ die, locals: pane(page, 0) });
});

test("so it does under a stop of a guided case", async () => {
  const page = await site.open("/notebook/debugging", { viewport: LAPTOPS[0] });
  await page.getByRole("button", { name: /^2\. / }).click();
  await expectWholeDebugger(page, page.locator(".dbg-guide"));
});

test("so it does inside an exercise", async () => {
  const page = await site.open("/notebook/exercises", { viewport: LAPTOPS[0] });
  const exercise = page.locator("#exercise-ring-index");
  await exercise.scrollIntoViewIfNeeded();
  await press(exercise, "Check");
  await press(exercise, "Open in the debugger");
  await press(exercise.locator(".dbg"), "Token B1");
  await press(exercise, "Close the history");
  await expectWholeDebugger(page, exercise.locator(".exercise-debugging"));
});

test("the sidebar fits a laptop, with its longest section open", async () => {
  const [longest] = chapters().sort((one, other) => other.pages.length - one.pages.length);
  const page = await site.open(longest.pages[0].path, { viewport: LAPTOPS[0] });
  const link = (name) => page.locator("#observablehq-sidebar").getByText(name, { exact: true });
  await expectInSight({ last: link(longest.pages.at(-1).name), reference: link("API reference") });
});

test("on a phone the pairings are large enough to follow and to tap", async () => {
  const page = await site.open("/notebook/tsuro/deck", PHONE);
  const card = page.getByRole("button", { name: "Inspect Card 12 34 56 78" });
  await expect.poll(async () => (await card.boundingBox()).width).toBeGreaterThanOrEqual(44);
});

test("on a phone the menu closes when a page is chosen, and its button covers no text", async () => {
  const page = await site.open("/", PHONE);
  const button = page.getByLabel("Show the chapters");
  await button.click();
  await page.locator("#observablehq-sidebar summary", { hasText: /^Ludo$/ }).click();
  await page.getByRole("link", { name: "Matrix or ring?" }).click();
  await page.waitForURL(/board/);
  await settled(page);
  expect(await button.isChecked()).toBe(false);
  await expectInSight({ goal: page.locator(".goal") });

  await page.evaluate(() => scrollTo(0, 200));
  const { y, height } = await button.boundingBox();
  expect(y + height).toBeLessThan(0);
});
