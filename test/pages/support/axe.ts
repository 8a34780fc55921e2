import { AxeBuilder } from "@axe-core/playwright";

const WCAG_21_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** What axe finds wrong with a page as it now stands, or with the part that a selector names. */
export async function violations(page, selector = "html", rules = undefined) {
  const runOnly = rules ? { type: "rule", values: rules } : { type: "tag", values: WCAG_21_AA };
  const axe = new AxeBuilder({ page })
    .include(selector)
    .options({ runOnly, resultTypes: ["violations"] });
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
