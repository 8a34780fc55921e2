import { relative } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../src/site/fingerprint.js";
import { SOURCE } from "../../src/site/paths.js";
import { violations } from "./support/axe.js";
import { PHONE, useSite } from "./support/site.js";

/** The rules whose verdict can change with the colours or the width alone. */
const RULES_ON_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

/** A screen of 1280 pixels, less a scroll bar. What fits here also fits 1366. */
const SMALL_LAPTOP = { width: 1265, height: 680 };

/** Folded excerpts are unfolded for the moment. */
function codeThatScrollsSideways() {
  const folded = [...document.querySelectorAll("main > details:not([open])")];
  for (const each of folded) each.open = true;
  const found = [...document.querySelectorAll("main pre:has(> code)")]
    .filter((code) => code.scrollWidth > code.clientWidth)
    .map((code) => code.textContent);
  for (const each of folded) each.open = false;
  return found;
}

const brokenViewsOn = (page) => page.locator(".bg-value.bg-error").allInnerTexts();

const site = useSite();
const paths = filesIn(SOURCE)
  .filter((file) => file.endsWith(".md"))
  .map((file) => `/${relative(SOURCE, file).replaceAll("\\", "/")}`.replace(/(index)?\.md$/, ""));

test.each(paths)(
  "%s runs and is accessible, on a light laptop and on a dark phone",
  async (path) => {
    const page = await site.open(path);
    expect(await brokenViewsOn(page)).toEqual([]);
    expect(await violations(page)).toEqual([]);

    await page.setViewportSize(SMALL_LAPTOP);
    expect(await page.evaluate(codeThatScrollsSideways)).toEqual([]);

    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBeLessThanOrEqual(390);
    expect(await violations(page, "html", RULES_ON_LOOKS)).toEqual([]);
  },
);

test("axe notices a picture without words, and words without contrast", async () => {
  const page = await site.open("/notebook/install");
  await page.locator("main").evaluate((main) => {
    main.insertAdjacentHTML("afterbegin", '<img><p style="color: #ddd">Faint</p>');
  });
  const rules = (await violations(page)).map((fault) => fault.split(":")[0]);
  expect(rules).toEqual(["color-contrast", "image-alt"]);
});

test("the tab's icon is a picture", async () => {
  const page = await site.open("/notebook/install");
  const width = await page.locator("link[rel=icon]").evaluate(async ({ href }) => {
    const icon = Object.assign(new Image(), { src: href });
    await icon.decode();
    return icon.naturalWidth;
  });
  expect(width).toBeGreaterThan(0);
});

test("a broken view is noticed", async () => {
  const view = {
    className: "Token",
    file: "games/ludo/token.ts",
    title: "Path",
    code: 'text("Path", () => this.no.such)',
  };
  const page = await site.open("/", { stored: { "boardglass:views:v1": JSON.stringify([view]) } });
  await expect.poll(() => brokenViewsOn(page)).toEqual([expect.stringContaining("TypeError")]);
});
