import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { chosenTab, crumbs, downloaded, pane, press, showTab } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const site = useSite();
const onBoard = (page, name) => page.locator(".live-table").getByRole("button", { name });

test("clicks open objects column by column, and the panes follow the game", async () => {
  const page = await site.open("/");
  await onBoard(page, /^Inspect Token b/).click();
  await press(pane(page, 1), "Player B");
  await pane(page, 2).getByRole("row").nth(1).getByRole("cell").nth(1).click();
  await expect
    .poll(() => crumbs(page))
    .toEqual(["Ludo after move 48", "Token b", "Player B", "Token B"]);

  await showTab(pane(page, 1), "Options");
  await page.getByRole("slider", { name: "History" }).fill("0");
  await expect.poll(() => pane(page, 1).innerText()).toContain("only a six brings a token out");
  expect(await chosenTab(pane(page, 1))).toBe("Options");
  expect((await crumbs(page))[0]).toBe("Ludo after move 0");
});

test("an action changes the game, and Changes and Raw tell what it altered", async () => {
  const page = await site.open("/");
  await press(pane(page, 0), "Random move");
  await expect.poll(() => page.locator(".live-table").innerText()).toContain("move 49 of 49");
  await showTab(pane(page, 0), "Changes");
  await expect
    .poll(() => pane(page, 0).innerText())
    .toMatch(/current\s+Player A\s+Player B.*latest\s+Move 49/s);
  await showTab(pane(page, 0), "Raw");
  await expect
    .poll(() => pane(page, 0).locator(".bg-changed dt").allInnerTexts())
    .toContain("current");
});

test("a search finds parts, and a table sorts, filters and is saved whole", async () => {
  const page = await site.open("/");
  const game = pane(page, 0);
  await game.getByRole("searchbox", { name: /^Find/ }).fill("start of c");
  await press(pane(page, 1), "Square 20 (start of C)");
  await expect.poll(async () => (await crumbs(page)).at(-1)).toBe("Square 20 (start of C)");

  await showTab(game, "Moves");
  await press(game, "#");
  await press(game, "#");
  await expect.poll(() => game.getByRole("cell").first().innerText()).toBe("48");
  await game.getByRole("searchbox", { name: "Filter rows" }).fill("enters");
  await expect.poll(() => game.getByRole("row").nth(1).innerText()).toContain("enters");
  const { name, bytes } = await downloaded(page, () => press(game, "Save as CSV"));
  const [heading, ...rows] = String(bytes).trim().split("\r\n");
  expect([name, heading]).toEqual([
    "ludo-after-move-48-moves.csv",
    '"#","Player","Roll","Outcome"',
  ]);
  expect(rows).toHaveLength((await game.getByRole("row").count()) - 1);
});

test("a picture is saved as SVG and as PNG", async () => {
  const page = await site.open("/");
  const svg = await downloaded(page, () => press(pane(page, 1), "Save as SVG"));
  expect(String(svg.bytes)).toMatch(/^<svg xmlns.*Player A/s);
  const png = await downloaded(page, () => press(pane(page, 1), "Save as PNG"));
  expect([png.bytes.toString("latin1", 1, 4), png.bytes.readUInt32BE(16)]).toEqual(["PNG", 928]);
});

test("Class leads to neighbours and to the API reference; the object graph deepens", async () => {
  const page = await site.open("/");
  const token = pane(page, 1);
  await showTab(token, "Class");
  const reference = await token.getByRole("link", { name: /API reference/ }).getAttribute("href");
  expect(await (await fetch(reference)).text()).toContain("A playing piece.");
  await token.getByRole("button", { name: "Inspect class Player" }).first().click();
  await expect.poll(() => pane(page, 2).innerText()).toContain("One side of the game.");

  await showTab(token, "Object graph");
  await token.getByRole("slider", { name: "Depth" }).fill("2");
  await press(token, "Inspect Route from square 0");
  await expect.poll(async () => (await crumbs(page)).at(-1)).toBe("Route from square 0");
});

test("the keyboard alone walks in and out", async () => {
  const page = await site.open("/");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await pane(page, 0).getByRole("row").nth(1).focus();
  await keys("ArrowDown", "Enter");
  await expect.poll(() => crumbs(page)).toEqual(["Ludo after move 48", "Player B"]);
  await keys("ArrowRight");
  await expect.poll(() => chosenTab(pane(page, 1))).toBe("Route");
  await keys("Tab", "Tab", "Home", "Enter");
  await expect.poll(async () => (await crumbs(page)).at(-1)).toBe("Board of side 11");
  await keys("Escape");
  await expect.poll(() => crumbs(page)).toHaveLength(2);
  await keys("Escape");
  await expect.poll(() => crumbs(page)).toHaveLength(1);
});

test("the first page loads at most 250 kB gzipped, with no editor and no parser", async () => {
  const responses = [];
  const page = await site.open("/", {
    before: (page) => page.on("response", (r) => responses.push(r)),
  });
  await page.waitForLoadState("networkidle");
  const sizes = await Promise.all(
    responses.map(async (each) => gzipSync(await each.body()).length),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
  const addresses = responses.map((each) => each.url());
  expect(
    addresses.filter((url) =>
      /codemirror|acorn|lezer|typescript|mermaid|site-modules|codebase\.\w+\.json/.test(url),
    ),
  ).toEqual([]);
});

test("a token glides to its square, rather than jumping there", async () => {
  const page = await site.open("/", { reducedMotion: "no-preference" });
  await press(page.locator(".choices"), "Roll the die");
  const token = onBoard(page, /^Inspect Token a/);
  const isOnItsWay = (mark) => mark.getAttribute("transform") !== mark.dataset.destination;
  const hasSetOut = await token.evaluate((mark) => {
    const before = mark.getAttribute("transform");
    document.querySelector(".choices button").click();
    return mark.getAttribute("transform") === before && mark.dataset.destination !== before;
  });
  expect(hasSetOut).toBe(true);
  await expect.poll(() => token.evaluate(isOnItsWay)).toBe(false);
});
