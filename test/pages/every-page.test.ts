import { relative } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../src/site/fingerprint.js";
import { SOURCE } from "../../src/site/paths.js";
import { violations } from "./support/axe.js";
import { PHONE, useSite } from "./support/site.js";

/** The rules whose verdict can change with the colours or the width alone. */
const RULES_ON_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

const site = useSite();
const paths = filesIn(SOURCE)
  .filter((file) => file.endsWith(".md"))
  .map((file) => `/${relative(SOURCE, file).replaceAll("\\", "/")}`.replace(/(index)?\.md$/, ""));

test.each(paths)(
  "%s runs and is accessible, on a light laptop and on a dark phone",
  async (path) => {
    const page = await site.open(path);
    expect(await violations(page)).toEqual([]);

    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBeLessThanOrEqual(390);
    expect(await violations(page, "html", RULES_ON_LOOKS)).toEqual([]);
  },
);
