import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_21_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** What axe finds wrong with a page as it now stands, or with the part that a selector names. */
export async function violations(page, selector = "html", rules = undefined) {
  if (!(await page.evaluate(() => "axe" in window))) await inject(page);
  const runOnly = rules ? { type: "rule", values: rules } : { type: "tag", values: WCAG_21_AA };
  // Only the faults leave the page, as the whole report takes longer to send than to make.
  return page.evaluate(
    async ([selector, runOnly]) => {
      const options = { runOnly, resultTypes: ["violations"], selectors: false };
      const { violations } = await window.axe.run(selector, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    [selector, runOnly],
  );
}

async function inject(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Runtime.evaluate", { expression: AXE });
  await devtools.detach();
}
