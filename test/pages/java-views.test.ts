import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIXTURES, withJdk } from "../debugger/java/support.js";
import { scratch, serving } from "../support/cli.js";
import { press, showTab, write } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const site = useSite();
const shows = (locator, text) => expect.poll(() => locator.innerText()).toContain(text);

withJdk("the views of a Java project", () => {
  test("are drawn, never run as script, and come from its file only by agreement", async () => {
    const theirs = {
      className: "Shows",
      file: "src/Shows.java",
      title: "Theirs",
      code: ['text("Theirs", () => "agreed")'],
    };
    const folder = scratch({
      "Shows.java": readFileSync(join(FIXTURES, "shapes", "Shows.java"), "utf8"),
      "boardglass-views.json": JSON.stringify({ format: 1, views: [theirs] }),
    });
    const page = await site.open(await serving(["debug", folder, "--port", "0"]));
    const board = page.locator(".dbg-board");
    const choose = (view) => page.getByLabel("View of the board").selectOption(view);
    const image = async () => decodeURIComponent(await board.locator("image").getAttribute("href"));

    await board.locator("title", { hasText: "off its route" }).waitFor({ state: "attached" });
    await choose("Flow");
    await expect.poll(image).toContain("flowchart");
    await choose("Picture");
    await expect.poll(image).toContain("teal");
    expect(await page.evaluate(() => globalThis.hasRun)).toBeUndefined();
    await choose("Broken");
    await shows(board, "This is not valid SVG");

    await page.locator(".bg-pane").getByRole("button", { name: "Shows", exact: true }).click();
    const pane = page.locator(".bg-pane").nth(1);
    await showTab(pane, "Lines");
    expect(await pane.getByRole("tab", { name: "Theirs" }).count()).toBe(0);
    await press(page, "Read the code");
    await shows(page.getByRole("dialog"), theirs.code[0]);
    await press(page, "Run these views");
    await showTab(pane, "Theirs");
    await shows(pane.getByRole("tabpanel"), "agreed");

    await press(pane, "New view");
    await write(pane, 'text("Mine", () => this.progress)');
    await press(pane, "Save in the project");
    await shows(page.locator(".bg-notices"), "is saved in");
    const { views } = JSON.parse(readFileSync(join(folder, "boardglass-views.json"), "utf8"));
    expect(views.map(({ title }) => title)).toEqual(["Theirs", "Mine"]);
  });
});
