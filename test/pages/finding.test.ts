import { expect, test } from "vitest";
import { useSite } from "./support/site.js";

const site = useSite();

/** What a student would type, under the chapter that teaches it. */
const WORDS = {
  "Associations and coupling":
    "association, multiplicity, aggregation, composition, dependency, coupling, cohesion, UML",
  "Inheritance and composition":
    "polymorphism, interface, abstract class, overriding, Liskov, design pattern",
  "Reviewing your own code": "encapsulation, refactoring, code smell, getter",
  "Responsibilities and contracts": "design by contract, invariant, precondition, assertion",
  "Testing with examples": "unit test, JUnit, mock, coverage",
  Debugging: "breakpoint, stack trace, memory leak, segmentation fault",
};

async function search(page, words) {
  const results = page.locator("#observablehq-search-results");
  await page.getByRole("searchbox", { name: "Search the course" }).fill(words);
  await results.getByText(/results?$/).waitFor();
  return results.getByRole("link").allTextContents();
}

test("search finds the chapter for a student's word, and the glossary links to sections that use it", async () => {
  const page = await site.open("/notebook/glossary");
  for (const [chapter, words] of Object.entries(WORDS))
    for (const word of words.split(", ")) expect(await search(page, word), word).toContain(chapter);

  const links = await page
    .locator("main td a")
    .evaluateAll((all) => all.map(({ href, text }) => ({ href, text })));
  expect(links.length).toBeGreaterThan(30);
  for (const { href, text } of links) {
    const html = await (await fetch(href)).text();
    const { hash } = new URL(href);
    const section = hash ? html.split(`<h2 id="${hash.slice(1)}"`)[1]?.split("<h2")[0] : html;
    expect(section?.toLowerCase(), href).toContain(text.split(" ")[0].toLowerCase());
  }
});

test("a link leads to its section, though the figures above that load later", async () => {
  const page = await site.open("/notebook/design/inheritance#interfaces");
  const top = async () => (await page.locator("#interfaces").boundingBox()).y;
  await expect.poll(top).toBeCloseTo(8, -1);

  await page.mouse.wheel(0, -300);
  await expect.poll(top).toBeCloseTo(308, -1);
  await page.getByRole("button", { name: "Two ways at once" }).dispatchEvent("click");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  expect(await top()).toBeCloseTo(308, -1);
});

test("search finds signs, formats and the reference, and more words narrow it", async () => {
  const page = await site.open("/notebook/your-work");
  const results = page.locator("#observablehq-search-results");
  const found = (words) => search(page, words);
  expect(await found("C++")).toContain("Class diagrams");
  expect(await found("Mermaid")).toContain("Class diagrams");
  expect(await found("inheritance")).toContain("Inheritance and composition");
  expect((await found("card")).length).toBeGreaterThan(5);
  expect(await found("card canonical")).toEqual(["From 105 pairings to 35 cards"]);
  expect((await found("API"))[0]).toBe("API reference");

  await results.getByRole("link").first().click();
  await page.locator(".col-content").getByRole("link", { name: "Route", exact: true }).click();
  await page.waitForURL(/classes/);
  await page.getByRole("link", { name: "Back to the course" }).click();
  await page.waitForURL(site.address("/"));
});
