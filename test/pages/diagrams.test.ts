import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.js";
import { PHONE, useSite } from "./support/site.js";

const site = useSite();
const PAGE = "/notebook/diagrams";

const box = (page, name) => page.getByRole("button", { name: `Inspect ${name}`, exact: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const drawing = (page) => page.locator(".uml-canvas svg");
const pixelsOfText = (page) => drawing(page).evaluate((svg) => 12 * svg.getScreenCTM().a);

/** A point at which dragging moves the whole diagram, and not one box. */
const blankSpotIn = (page, { x, y, width, height }) =>
  page.evaluate(
    (spots) => spots.find((spot) => document.elementFromPoint(...spot).matches(".uml-canvas rect")),
    Array.from({ length: 60 }, (_, step) => [x + width / 4 + step * 7, y + height / 3]),
  );

async function downloaded(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, format)]);
  return readFileSync(await download.path(), "latin1");
}

test("our Ludo is there before any parser, and can be magnified and inspected", async () => {
  const requests = [];
  const page = await site.open(PAGE, {
    before: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  const { width } = await box(page, "Game").boundingBox();
  const canvas = await page.locator(".uml-canvas").boundingBox();
  expect(await pixelsOfText(page)).toBeGreaterThan(10.9);
  expect((await drawing(page).boundingBox()).width / canvas.width).toBeGreaterThan(0.95);
  expect(
    requests.filter((url) => /typescript@|jschardet|tree-sitter|pdfkit|\.ttf/.test(url)),
  ).toEqual([]);

  await press(page, "Zoom in");
  const magnified = await box(page, "Game").boundingBox();
  expect(magnified.width / width).toBeCloseTo(1.4, 1);
  const [x, y] = await blankSpotIn(page, canvas);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 50);
  await page.mouse.up();
  expect((await box(page, "Game").boundingBox()).y).toBeCloseTo(magnified.y - 50, -1);

  await press(page, "Show all");
  expect((await drawing(page).boundingBox()).height).toBeLessThan(canvas.height);
  await box(page, "Token").click();
  await expect
    .poll(() => page.locator(".uml-panel").textContent())
    .toContain("move(steps: number): void");

  // A smaller diagram is fitted anew.
  const widthOfRoom = async () => (await page.locator(".uml-scroller").boundingBox()).width;
  const fill = async () => {
    const { width, height } = await drawing(page).boundingBox();
    return Math.max(width / (await widthOfRoom()), height / canvas.height);
  };
  await press(page, "Overview");
  await expect.poll(() => box(page, "Game").textContent()).not.toContain("play");
  await expect.poll(fill).toBeGreaterThan(0.7);
});

test("choices and plans change the diagram, outlast a reload and reach other tabs", async () => {
  const page = await site.open(PAGE);
  await press(page, "Choose classes");
  await page.getByRole("checkbox", { name: "Die", exact: true }).uncheck();
  await box(page, "Die").waitFor({ state: "detached" });
  await press(page, "Members of Token");
  await page.getByRole("checkbox", { name: "+ move(" }).uncheck();
  await page.getByRole("checkbox", { name: "+ toString(" }).check();
  await press(page, "Plan a class");
  await page.getByLabel("Name", { exact: true }).fill("<Blockade>");
  await page.getByLabel("Responsibility").fill("Bars the way.");
  await page.getByLabel("Fields and methods").fill("pair: Token[]");
  await press(page, "Add to the diagram");
  await box(page, "<Blockade>").waitFor();

  await page.reload();
  await box(page, "<Blockade>").waitFor();
  const text = await drawing(page).textContent();
  for (const words of ["Bars the way.", "«planned»", "pair", "toString", "die: Die"])
    expect(text).toContain(words);
  expect(text).not.toContain("move(steps");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Reset");
  await box(page, "Die").waitFor();
  expect(await box(page, "<Blockade>").count()).toBe(1);
});

test("choices stored in format 1 still open", async () => {
  const stored = readFileSync(
    new URL("../uml/fixtures/stored/choices-1.json", import.meta.url),
    "utf8",
  );
  const page = await site.open(PAGE, { stored: { "boardglass:diagrams:v1": stored } });
  await box(page, "Blockade").waitFor();
  expect(await box(page, "Die").count()).toBe(0);
});

test("a dropped zip, a chosen folder and pasted code are drawn and downloaded", async () => {
  const page = await site.open(PAGE);
  const zip = zipSync({
    "ex5/Game.java": strToU8("class Game { 棋子 piece; } class 棋子 {}"),
    "__MACOSX/ex5/._Game.java": strToU8("\0"),
  });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "ex5.zip"));
      return transfer;
    },
    [...zip],
  );
  await page.dispatchEvent(".uml-canvas", "drop", { dataTransfer });
  await box(page, "棋子").waitFor();
  const starts = {
    PDF: "%PDF-",
    PNG: "\x89PNG",
    SVG: "<svg",
    Mermaid: "---\ntitle",
    PlantUML: "@startuml",
    JSON: '{\n  "format": 1',
  };
  for (const [format, start] of Object.entries(starts))
    expect((await downloaded(page, format)).slice(0, start.length)).toBe(start);

  await press(page, "Your code");
  await page
    .getByLabel("Choose a folder")
    .setInputFiles(
      join(
        scratch({ "p/a.ts": "class Cup {}\nclass {", "p/node_modules/b.js": "class No {}" }),
        "p",
      ),
    );
  await box(page, "Cup").waitFor();
  expect(await page.locator(".uml-warning").textContent()).toContain("p/a.ts:2: syntax error");
  await expect
    .poll(() => page.locator(".uml-status").textContent())
    .toContain("1 TypeScript file (left out: dependencies)");

  await page.getByLabel("Or paste code").fill("struct Card { std::vector<Card*> next; };");
  await press(page, "Draw it");
  await box(page, "Card").waitFor();
  await page.getByLabel("Or paste code").fill("1 + 1");
  await press(page, "Draw it");
  expect(await page.locator(".uml-failure").textContent()).toContain("no classes found");
  expect(await box(page, "Card").count()).toBe(1);
});

test("a project and what is typed for it outlast a click and a reload, and stay its own", async () => {
  const page = await site.open(PAGE);
  const paste = async (code) => {
    await page.getByLabel("Or paste code").fill(code);
    await press(page, "Draw it");
  };
  await press(page, "Your code");
  await paste("public class Game { private Token token; } class Token { int at; }");
  await box(page, "Die").waitFor({ state: "detached" });
  await press(page, "Plan a class");
  await page.getByLabel("Name", { exact: true }).fill("Team");
  await page.getByLabel("Fields and methods").fill("private List<Token> tokens;\n- size: int");
  await press(page, "Add an arrow");
  await page.getByLabel("How", { exact: true }).selectOption("is owned by");
  await page.getByLabel("Other class").selectOption("Game");
  await page.getByLabel("Role", { exact: true }).fill("teams");
  await page.getByLabel("Multiplicity").selectOption("*");
  await box(page, "Token").click();
  await page.reload();
  await press(page, "Plan a class");
  await press(page, "Add to the diagram");
  await press(page, "Edit Team");
  await page.getByLabel("Name", { exact: true }).fill("Side");
  await press(page, "Save changes");
  await press(page, "Remove Side");
  await press(page, "Undo that");
  await box(page, "Side").waitFor();
  const text = await downloaded(page, "Mermaid");
  for (const line of ["-size: int", 'c1 *--> "*" p1 : teams', 'p1 --> "*" c2 : -tokens'])
    expect(text).toContain(line);

  await press(page, "Your code");
  await paste("public class Deck { private int size; }");
  await box(page, "Deck").waitFor();
  expect(await box(page, "Side").count()).toBe(0);
  await paste("public class Game { private Token token; int turn; } class Token { int at; }");
  await box(page, "Side").waitFor();

  const older = join(scratch({ "old/Game.java": "class Game { Cup cup; } class Cup {}" }), "old");
  await page.getByLabel("An older folder").setInputFiles(older);
  await expect.poll(() => box(page, "Cup").textContent()).toContain("«removed»");
  await press(page, "Choose classes");
  await page.getByRole("checkbox", { name: "Cup", exact: true }).uncheck();
  await box(page, "Cup").waitFor({ state: "detached" });
});

test("a dragged box and a title are saved in a file, which brings them back", async () => {
  const page = await site.open(PAGE);
  await press(page, "Show all");
  const { x, y } = await box(page, "Die").boundingBox();
  await page.mouse.move(x + 10, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 45, { steps: 3 });
  await page.mouse.up();
  await press(page, "Settings");
  await page.getByLabel("Title").fill("Ours");
  expect(await downloaded(page, "PDF")).toContain("(Ours)");
  const saved = await downloaded(page, "Save choices");
  expect(Object.keys(JSON.parse(saved).choices.places)).toEqual(["die.ts:Die"]);

  await press(page, "Reset");
  await page.getByLabel("Load choices").setInputFiles(join(scratch({ "c.json": saved }), "c.json"));
  await page.getByRole("button", { name: "Put 1 dragged class back" }).waitFor();
  await expect.poll(() => drawing(page).getAttribute("aria-label")).toBe("Ours");
});

test("on a phone the text can be read, and a finger drags a class", async () => {
  const page = await site.open(PAGE, { ...PHONE, hasTouch: true });
  const token = box(page, "Token");
  await token.scrollIntoViewIfNeeded();
  expect(await pixelsOfText(page)).toBeGreaterThan(10.9);
  const { x, y } = await token.boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 60, y: y + 10 });
  for (const way of [20, 40]) await touch("touchMove", { x: x + 60, y: y + 10 + way });
  await touch("touchEnd");
  await press(page, "Settings");
  const { y: top } = await page.locator(".uml-panel").boundingBox();
  expect(top).toBeLessThan(PHONE.viewport.height);
  await page.getByRole("button", { name: "Put 1 dragged class back" }).waitFor();
});

test("a picture that is too large for a page can be saved on several, or as it is", async () => {
  const page = await site.open(PAGE);
  const fields = Array.from({ length: 600 }, (_, index) => `int field${index};`).join("");
  const file = join(scratch({ "Tall.java": `class Tall { ${fields} }` }), "Tall.java");
  await press(page, "Your code");
  await page.getByLabel("Choose a zip or files").setInputFiles(file);
  await box(page, "Tall").waitFor();
  const pagesIn = async (format) =>
    (await downloaded(page, format)).match(/\/Type \/Page\n/g).length;
  expect(await pagesIn("PDF")).toBeGreaterThan(1);
  expect(await pagesIn("One-page PDF")).toBe(1);
});

test("a large project is kept over a reload", async () => {
  const page = await site.open(PAGE);
  const file = join(
    scratch({ "Big.java": `/** ${"word ".repeat(400_000)}*/ class Big {}` }),
    "Big.java",
  );
  await press(page, "Your code");
  await page.getByLabel("Choose a zip or files").setInputFiles(file);
  await box(page, "Big").waitFor();
  await page.reload();
  await box(page, "Big").waitFor();
});

test("own code gets a review, with a mark on its class and a link to the lesson, also after a reload", async () => {
  const folder = scratch({
    "src/Token.java": "class Token {\n  public int steps;\n  int twice() { return 2 * steps; }\n}",
    "test/TokenTest.java": "class TokenTest { @Test void makes() { new Token(); } }",
  });
  const page = await site.open(PAGE);
  await press(page, "Your code");
  await page.locator("input[webkitdirectory]").first().setInputFiles(folder);
  const marked = box(page, "Token").and(page.locator('[aria-description="2 hints"]'));
  await marked.waitFor();
  await press(page, "2 hints");
  await page.getByRole("link", { name: "What to test" }).waitFor();
  await page.reload();
  await marked.click();
  const panel = page.locator(".uml-panel");
  await expect
    .poll(() => panel.innerText())
    .toMatch(/Token\.java:2[^]*is public[^]*No test reaches/);
  await panel.getByRole("link", { name: "Encapsulation" }).click();
  await page.waitForURL(/design\/review#encapsulation$/);
  await page.locator("#encapsulation").waitFor();
});
