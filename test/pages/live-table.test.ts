import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openRecord } from "../../src/games/catalogue.js";
import { ROOT } from "../../src/site/paths.js";
import { crumbs, downloaded, press } from "./support/inspector.js";
import { PHONE, settled, useSite } from "./support/site.js";
import { storedIn } from "./support/storage.js";

const site = useSite();
const [LUDO, TSURO] = ["/notebook/ludo/game", "/notebook/tsuro/game"];
const sample = (name) => join(ROOT, "test/games/fixtures", name);

/** Opens a page, and returns the parts of its table. */
async function sitDown(path, options) {
  const page = await site.open(path, options);
  const table = page.locator(".live-table");
  const choose = (name, value) =>
    table.getByRole("combobox", { name, exact: true }).selectOption(value);
  return {
    page,
    table,
    choose,
    status: () => table.locator("[role=status] strong").innerText(),
    detail: () => table.locator("[role=status] small").innerText(),
    history: () => table.locator(".history span").innerText(),
    record: async () => JSON.parse((await downloaded(page, () => press(table, "Save…"))).bytes),
    async newGame(choices, seed) {
      for (const [name, value] of Object.entries(choices)) await choose(name, value);
      await table.getByLabel("Seed").fill(String(seed));
      await press(table, "New game");
    },
  };
}

/** The page as a reader finds it on coming back, with no game in its address. */
async function comeBack(page, path) {
  await page.goto("about:blank");
  await page.goto(site.address(path));
  await settled(page);
}

describe("Ludo", () => {
  test("is played to the end by clicks on the board", async () => {
    const { table, status, newGame, record } = await sitDown(LUDO);
    await newGame({ "Player B": "human", Players: "2", Size: "5" }, 5);
    const gold = table.locator(".bg-plays");
    while ((await gold.count()) > 0) await gold.last().click();
    expect(await status()).toMatch(/^[AC] wins, ahead of [AC]$/);
    expect(openRecord(await record()).game.status).toBe(await status());
  });

  test("bot move, undo, scrubbing and autoplay", async () => {
    const { table, history, detail } = await sitDown("/");
    await press(table, "Bot move");
    await press(table, "Bot move");
    const move = await detail();
    expect(await history()).toBe("move 50 of 50");
    await press(table, "Undo");
    expect(await history()).toBe("move 49 of 49");
    await press(table, "Bot move");
    expect(await detail()).toBe(move);

    await table.getByRole("slider").press("Home");
    expect([await history(), await detail()]).toEqual(["move 0 of 50", "No move yet"]);
    await press(table, "Autoplay");
    await expect.poll(history).toMatch(/^move ([2-9]) of \1$/);
    await press(table, "Pause");
    expect(await table.getByRole("button", { name: "Autoplay" }).count()).toBe(1);
  });

  test("bots answer a person's move, and undo takes their moves back too", async () => {
    const { table, status, history, newGame } = await sitDown(LUDO);
    await newGame({ Rules: "course", Players: "2" }, 1);
    await press(table.locator(".choices"), "Roll the die");
    await expect.poll(history).toBe("move 2 of 2");
    expect(await status()).toBe("A to roll");
    await press(table, "Undo");
    expect(await history()).toBe("move 0 of 0");
  });

  test("a record opens, a bad one harms nothing, and the game survives a reload", async () => {
    const { page, table, status, record } = await sitDown(LUDO);
    const input = table.locator("[type=file]");
    await input.setInputFiles(sample("ludo-1.json"));
    await expect.poll(status).toBe("A rolled 6");
    const opened = await record();
    expect(opened).toMatchObject({ options: { size: 7 }, bots: { B: "runner", C: "look-ahead" } });

    await input.setInputFiles(sample("tsuro-1.json"));
    await page.getByText('tsuro-1.json: "game" must be "ludo", not "tsuro"').waitFor();
    await comeBack(page, LUDO);
    expect(await record()).toEqual(opened);
  });

  test("a link's game replaces the kept one only after a move in it", async () => {
    const { page, table, newGame } = await sitDown(LUDO);
    const keptSeed = () =>
      storedIn(page).then((stored) => JSON.parse(stored["boardglass:game:ludo:v1"]).seed);
    await newGame({ Rules: "course" }, 77);
    await press(page.locator(".bg-inspector"), "Copy link");
    await expect.poll(() => page.url()).toContain("#");
    const link = page.url();
    await newGame({}, 5);

    await page.goto("about:blank");
    await page.goto(link);
    await table.getByText("seed 77").waitFor();
    await table.getByRole("combobox", { name: "Player B" }).selectOption("random");
    expect(await keptSeed()).toBe(5);
    await press(table, "Bot move");
    expect(await keptSeed()).toBe(77);
  });
});

test.each([LUDO, TSURO])("on a phone, a link to %s shows its board", async (path) => {
  const { page, newGame } = await sitDown(path, PHONE);
  await newGame({ Rules: "course" }, 77);
  await expect.poll(() => page.url()).toContain("#");
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await page.locator(".live-table").boundingBox()).y).toBeGreaterThanOrEqual(-1);
});

describe("Tsuro", () => {
  test("starts are chosen, and a card is turned, previewed and placed", async () => {
    const { page, table, status, detail, newGame, record } = await sitDown(TSURO);
    await newGame({ "Player B": "human", Players: "2" }, 4);
    await press(table, "Start at row 1, column 3, port 2");
    await press(table, "Start at row 6, column 1, port 7");
    expect(await status()).toBe("A to lay a card");

    await press(table, "Choose card 2");
    await press(table, "Rotate card 2");
    await press(table, "Rotate right");
    await press(table, "Rotate left");
    const [, foretold] = /^If placed: (A goes to .*)$/.exec(await detail());
    const held = (await record()).hands.A[1];
    await press(table, "Place the card on Cell 1,3");

    const saved = await record();
    expect(saved.moves).toEqual([{ card: held, turns: 1, row: 1, col: 3 }]);
    expect(String(openRecord(saved).game.lastMove.journeys)).toBe(foretold);
    await table.getByRole("button", { name: /^Inspect Token A/ }).click();
    await expect.poll(() => crumbs(page)).toEqual(["Tsuro after move 3", "Token A"]);
    await comeBack(page, TSURO);
    expect(await record()).toEqual(saved);
  });

  test("a course game is played to the end, with a card on any cell", async () => {
    const { table, status, newGame, record } = await sitDown(TSURO);
    await newGame({ "Player B": "human", Rules: "course", Players: "2" }, 1);
    await press(table, "Try the card on Cell 2,2");
    const place = table.getByRole("button", { name: "Place", exact: true });
    while ((await place.count()) > 0) await place.click();
    const saved = await record();
    expect(saved.moves[0]).toMatchObject({ row: 2, col: 2 });
    expect(await status()).toMatch(/wins?$/);
    expect(openRecord(saved).game.status).toBe(await status());
  });

  test("a needless way out cannot be placed", async () => {
    const { table, detail } = await sitDown(TSURO);
    const start = { A: { row: 1, col: 2, port: 1 }, B: { row: 3, col: 1, port: 7 } };
    const hands = { A: ["12 34 56 78", "16 25 38 47"] };
    const buffer = Buffer.from(
      JSON.stringify({ format: 1, game: "tsuro", rules: "official", start, hands, moves: [] }),
    );
    await table
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await expect.poll(detail).toContain("only if every choice leads out");
    expect(await table.getByRole("button", { name: "Place", exact: true }).isDisabled()).toBe(true);
  });
});
