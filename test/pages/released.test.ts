import { expect, test } from "vitest";
import { released } from "../released/support.js";
import { crumbs, pane, showTab } from "./support/inspector.js";
import { useSite } from "./support/site.js";
import { storedIn } from "./support/storage.js";

const site = useSite();
const storage = released("browser-storage.json");
const storedAt = (name) => JSON.parse(storage[`boardglass:${name}:v1`]);

/** Opens a page in a browser that holds all that version 1 kept. */
const openWithStorage = (path) => site.open(path, { stored: storage });

const expectNothingDamaged = async (page) =>
  expect(Object.keys(await storedIn(page)).join()).not.toContain("damaged");

test.each(Object.entries(released("links.json")))(
  "link %# shows its panes",
  async (link, trail) => {
    const page = await site.open(`/${link}`);
    await expect.poll(() => crumbs(page)).toEqual(trail);
  },
);

test.each([
  ["home", "/", 0],
  ["ludo", "/notebook/ludo/game", 0],
  // The four starts are moves on the table, but not in the record.
  ["tsuro", "/notebook/tsuro/game", 4],
])("the stored game of %s opens whole", async (name, path, starts) => {
  const page = await openWithStorage(path);
  const moves = storedAt(`game:${name}`).moves.length + starts;
  await expect.poll(() => page.locator(".history").innerText()).toBe(`move ${moves} of ${moves}`);
  await expectNothingDamaged(page);
});

test("a stored view is a tab of its class", async () => {
  const page = await openWithStorage("/");
  await showTab(pane(page, 0), "Kept view");
  await expect.poll(() => pane(page, 0).innerText()).toContain("kept: 8 tokens, 48 squares");
});

test.each([
  ["/notebook/debugger", ["kept program", "kept problem"]],
  ["/notebook/exercises", ["You have solved 12 of", "// kept"]],
  ["/notebook/lab", ["// kept bot"]],
  ["/notebook/diagrams", ["KeptBlockade"]],
])("%s shows the stored work", async (path, texts) => {
  const page = await openWithStorage(path);
  for (const text of texts) await expect.poll(() => page.textContent("main")).toContain(text);
  await expectNothingDamaged(page);
});
