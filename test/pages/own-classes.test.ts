import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/node/static-files.js";
import { ROOT } from "../../src/site/paths.js";
import { scratch, serving } from "../support/cli.js";
import { SHELF } from "../support/shelf.js";
import { chosenTab, crumbs, pane, press, showTab, write } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const site = useSite();
const shown = (within) => within.getByRole("tabpanel").innerText();

test("inspect FILE follows saves with its panes kept, and tells of a fault", async () => {
  const cwd = scratch(SHELF);
  const env = { ...process.env, HOME: cwd, USERPROFILE: cwd };
  const page = await site.open(await serving(["inspect", "my shelf/shelf.ts"], { cwd, env }));
  const save = (from, to) =>
    writeFileSync(join(cwd, "my shelf/shelf.ts"), SHELF["my shelf/shelf.ts"].replace(from, to));

  await pane(page, 1).getByRole("cell", { name: "Emma" }).click();
  await showTab(pane(page, 2), "Class");
  await expect.poll(() => shown(pane(page, 2))).toContain("Something to read.");
  save('"Emma"', '"Persuasion"');
  await expect.poll(() => shown(pane(page, 1))).toContain("Persuasion");
  expect([await crumbs(page), await chosenTab(pane(page, 2))]).toEqual([
    ["shelf.ts", "Shelf", "Book"],
    "Class",
  ]);

  await showTab(pane(page, 1), "Summary");
  await press(pane(page, 1), "Edit view");
  await expect
    .poll(() => pane(page, 1).locator(".cm-content").innerText())
    .toContain("(): string =>");
  await write(pane(page, 1), 'text("Summary", () => `${unit}: ${this.books[0] instanceof Book}`)');
  await press(pane(page, 1), "Apply");
  await expect.poll(() => shown(pane(page, 1))).toBe("books: true");

  save("const unit", "const");
  await expect.poll(() => page.locator(".fault").innerText()).toContain("shelf.ts:5:7");
  expect(await shown(pane(page, 1))).toBe("books: true");
});

test("inspect(value) works in a plain web page, with no bundler", async () => {
  const folder = scratch({
    "index.html": `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module">
      import { inspect } from "./browser.js";
      window.cup = { sips: 3 };
      document.body.append((window.inspector = inspect(cup)));
    </script>`,
  });
  copyFileSync(join(ROOT, "dist/lib/browser.js"), join(folder, "browser.js"));
  const server = createServer(serveFolder(folder)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const page = await site.open(`http://127.0.0.1:${server.address().port}/`);
  await page.evaluate("cup.sips--; inspector.refresh()");
  await expect.poll(() => shown(pane(page, 0))).toMatch(/sips\s+2\s*changed/);
  await press(pane(page, 0), "Playground");
  await write(pane(page, 0), "self.sips * 21");
  await press(pane(page, 0), "Run");
  await expect.poll(() => crumbs(page)).toEqual(["{sips: 2}", "42"]);

  // So far one file was enough. Plot is fetched for the first chart.
  copyFileSync(join(ROOT, "dist/lib/browser.charts.js"), join(folder, "browser.charts.js"));
  await press(pane(page, 0), "New view");
  await write(
    pane(page, 0),
    'chart("Sips", () => [self], { Cup: () => "a", Sips: (c) => c.sips })',
  );
  await press(pane(page, 0), "Apply");
  await pane(page, 0).getByRole("button", { name: "Inspect Cup a, Sips 2" }).waitFor();
  expect(readFileSync(join(folder, "browser.js"), "utf8")).not.toContain("function barX(");
  expect(readFileSync(join(folder, "browser.charts.js"), "utf8")).toContain("function barX(");

  // And TypeScript for the first code that has types.
  copyFileSync(join(ROOT, "dist/lib/browser.typescript.js"), join(folder, "browser.typescript.js"));
  await press(pane(page, 0), "Playground");
  await write(pane(page, 0), "(self.sips as number) * 4");
  await press(pane(page, 0), "Run");
  await expect.poll(() => crumbs(page)).toEqual(["{sips: 2}", "8"]);
});
