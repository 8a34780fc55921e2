import { expect, test } from "vitest";
import { violations } from "./support/axe.js";
import { PHONE, settled, useSite } from "./support/site.js";

const site = useSite();
const button = (place, name) => place.getByRole("button", { name, exact: true });
const group = (place, name) => place.getByRole("group", { name, exact: true });
const cardsOn = (page, pile) => group(page, pile).locator(".index-card").allInnerTexts();
const textOf = (place) => expect.poll(() => place.textContent());

test("cards are sorted by mouse and keys, make a diagram, and outlast starting again", async () => {
  const page = await site.open("/notebook/design/classes");
  await button(page, "Game").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.locator(":focus").innerText()).toBe("Player");
  await button(page, "Die").dragTo(group(page, "A class"));
  expect(await cardsOn(page, "A class")).toEqual(["Game", "Die"]);

  const field = page.getByRole("textbox", { name: "Add a responsibility" });
  await field.fill("is <b>fair</b>");
  await field.press("Enter");
  await button(page, "is <b>fair</b>").dragTo(group(page, "Die"));
  await button(group(page, "Collaborators"), "Die").dragTo(group(page, "Game"));
  await button(page, "uses Die").click();
  expect(await violations(page)).toEqual([]);
  await button(page, "keeps one").click();
  await textOf(group(page, "Your class diagram")).toContain("is <b>fair</b>");

  await button(page, "Start again").first().dblclick();
  expect(await cardsOn(page, "A class")).toEqual([]);
  await page.reload();
  await settled(page);
  await page.getByText("Your earlier cards (1)").click();
  await page.getByRole("button", { name: /^Bring back: 2 classes/ }).click();
  expect(await cardsOn(page, "Game")).toEqual(["keeps one Die"]);

  await button(page, "Send to the diagram page").click();
  await page.getByRole("link", { name: "the diagram page" }).click();
  await textOf(page.locator(".uml-canvas")).toContain("is <b>fair</b>");
});

test("cards are sorted by touch", async () => {
  const page = await site.open("/notebook/design/classes", { ...PHONE, hasTouch: true });
  await button(page, "Six").tap();
  await button(page, "Only a value").tap();
  expect(await cardsOn(page, "Only a value")).toEqual(["Six"]);
});

test("a forgotten edit shows in what the changed code prints", async () => {
  const page = await site.open("/notebook/design/inheritance");
  const tagged = group(page, "Not chosen: one class with a tag");
  await tagged.getByRole("checkbox", { name: "In isSafe" }).uncheck();
  await textOf(tagged.locator("mark")).toBe("is safe: false");
  await tagged.getByRole("checkbox", { name: "In isSafe" }).check();
  await textOf(tagged.getByRole("status")).toContain("It prints what was asked");
});

test("a click on a message shows the objects of that moment", async () => {
  const page = await site.open("/notebook/design/objects-at-work");
  await button(page, "carrying it out").click();
  await page.getByRole("link", { name: "placeAt(17)" }).click();
  const objects = group(page, "The object diagram");
  await textOf(page.getByText("The run stands at")).toContain("token.ts");
  expect(await objects.textContent()).toContain("walked = null");
  expect(await violations(page)).toEqual([]);
  await button(page, "entering").click();
  await textOf(objects).toContain("StartSquare");
});

test("the reader sends the referee's lines, and sees the steps for one language", async () => {
  const page = await site.open("/notebook/your-project");
  await button(page, "roll 6 1").click();
  await button(page, "roll 6 2").click();
  const lastRow = page.locator(".transcript tr").last();
  await textOf(lastRow).toMatch(/A 0 - - - - - - -\s*A tries token a, refused/);
  await button(page, "new").click();
  await textOf(lastRow).toContain("a new game");

  const templates = async () => (await page.locator("main").innerText()).match(/--template \w+/g);
  expect(await templates()).toEqual(["--template java"]);
  await page.getByRole("radio", { name: "C++" }).check();
  expect(await templates()).toEqual(["--template cpp"]);
  await page.getByText("Its history opens").evaluate((step) => step.scrollIntoView());
  await page.locator(".cm-line", { hasText: "tokens.remove()" }).waitFor({ state: "visible" });
});
