import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIXTURES, withJdk } from "../debugger/java/support.js";
import { serving } from "../support/cli.js";
import { press, showTab, write } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const site = useSite();

const shows = (locator, text) =>
  expect.poll(() => locator.innerText(), { timeout: 40_000 }).toContain(text);

test("the Java case leads to its cause, and a recording can be dropped on the site", async () => {
  const page = await site.open("/notebook/debugging");
  await page.getByRole("button", { name: "Open the Java case" }).click();
  await page.getByRole("button", { name: "The library calls back" }).click();
  await shows(page.locator(".dbg-line").last(), "token.player == player");

  await page.goto(site.address("/notebook/debugger"));
  await page.locator(".dbg-line").waitFor();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "run.bgrun"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...readFileSync(join(FIXTURES, "features-v1.bgrun"))],
  );
  await shows(page.locator(".dbg-line"), "long big");
});

test("a new view on a Java object follows the steps, and outlives a reload", async () => {
  const page = await site.open("/notebook/debugging");
  const panes = page.locator(".dbg").last().locator(".bg-pane");
  const list = panes.nth(1);
  await press(page, "Open the Java case");
  await press(list, "New view");
  await write(list, 'text("Numbers", () => this.map((token) => token.number).join(" and "))');
  await press(list, "Apply");
  await shows(list.getByRole("tabpanel"), "1 and 2 and 2");
  expect(await panes.first().locator(".bg-tools").count()).toBe(0);

  await page.reload();
  await press(page, "Open the Java case");
  await press(page, "2. Who changed the list");
  await shows(page.locator(".dbg-line").last(), "tokens.remove");
  await showTab(list, "Numbers");
  await shows(list.getByRole("tabpanel"), "1 and 2 and 1 and 2");
});

withJdk("debug on Java", () => {
  test("has a choice of thread, which leads there and back", async () => {
    const address = await serving([
      "debug",
      join(FIXTURES, "recorder", "Worker.java"),
      "--port",
      "0",
    ]);
    const page = await site.open(address);
    const [threads, line] = [page.getByLabel("Thread", { exact: true }), page.locator(".dbg-line")];
    await threads.selectOption({ index: 1 });
    await shows(line, "for (int roll");
    await line.click();
    await page.keyboard.press("F10");
    await shows(line, "square += roll");
    await threads.selectOption({ index: 0 });
    await shows(line, "game.");
    await threads.selectOption({ index: 1 });
    await shows(line, "square += roll");
  });

  test("shows an object's own text at a step", async () => {
    const address = await serving(["debug", join(FIXTURES, "cases", "Views.java"), "--port", "0"]);
    const page = await site.open(address);
    await shows(page.locator(".dbg-line"), "new Board()");
    await page.keyboard.press("F10");
    await page.keyboard.press("F10");
    await shows(page.locator(".dbg-line"), "Colour.BLUE");
    await page
      .locator(".bg-pane")
      .getByRole("button", { name: /^(Board|R\..*)$/ })
      .click();
    await page.getByRole("tab", { name: "Text" }).click();
    await shows(page.locator(".bg-pane").last(), "R.|.. [RED]");
  });
});
