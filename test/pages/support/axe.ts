import { AxeBuilder } from "@axe-core/playwright";

const WCAG_21_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** What axe finds wrong with a page as it now stands, or with the part that a selector names. */
export async function violations(page, selector = "html") {
  const axe = new AxeBuilder({ page })
    .include(selector)
    .options({ resultTypes: ["violations"] })
    .withTags(WCAG_21_AA)
    .setLegacyMode();
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
