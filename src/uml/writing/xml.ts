import { escapeXml } from "../../moldable/pictures/svg.js";

/** An XML element. Its content is XML already, and attributes that say nothing are left out. */
export function element(
  tag: string,
  attributes: Record<string, string | number | false | undefined>,
  content = "",
): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    // A parser would read a plain line break in an attribute as a blank.
    .map(([name, value]) => ` ${name}="${escapeXml(String(value)).replaceAll("\n", "&#10;")}"`);
  return `<${tag}${written.join("")}${content ? `>${content}</${tag}>` : "/>"}`;
}
