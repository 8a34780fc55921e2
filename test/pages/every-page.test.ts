import { relative } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { filesIn } from "../../src/site/fingerprint.js";
import { SOURCE } from "../../src/site/paths.js";
import { PHONE, useSite } from "./support/site.js";

const site = useSite();
const paths = filesIn(SOURCE)
  .filter((file) => file.endsWith(".md"))
  .map((file) => `/${relative(SOURCE, file).replaceAll("\\", "/")}`.replace(/(index)?\.md$/, ""));

async function violations(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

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
