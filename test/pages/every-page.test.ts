import { relative } from "node:path";
import { describe, expect, test } from "vitest";
import { filesIn } from "../../src/site/fingerprint.js";
import { SOURCE } from "../../src/site/paths.js";
import { violations } from "./support/axe.js";
import { PHONE, useSite } from "./support/site.js";

const site = useSite();
const paths = filesIn(SOURCE)
  .filter((file) => file.endsWith(".md"))
  .map((file) => `/${relative(SOURCE, file).replaceAll("\\", "/")}`.replace(/(index)?\.md$/, ""));

describe.each(paths)("%s", (path) => {
  test("runs, and is accessible, on a laptop in light colours", async () => {
    const page = await site.open(path);
    expect(await violations(page)).toEqual([]);
  });

  test("runs, fits, and is accessible, on a phone in dark colours", async () => {
    const page = await site.open(path, { ...PHONE, colorScheme: "dark" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      390,
    );
    expect(await violations(page)).toEqual([]);
  });
});
