import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch, serving, withHome } from "../support/cli.js";
import { violations } from "./support/axe.js";
import { useSite } from "./support/site.js";

const site = useSite();

const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const panel = (page, name) => page.getByRole("group", { name, exact: true });
const shows = (locator, text) =>
  expect.poll(() => textOf(locator), { timeout: 40_000 }).toContain(text);
const isAt = (page, code) => shows(page.locator(".dbg-line"), code);
const says = (page, text) => shows(page.locator(".dbg-status"), text);

async function runCode(page, code) {
  await page.locator(".cm-content").fill(code);
  await page.keyboard.press("Control+Enter");
}

test("a case is solved from symptom to fix, and written up", async () => {
  const page = await site.open("/notebook/debugging#two-places");
  await shows(page.locator(".dbg-story"), "We made this fault on purpose");
  expect(await page.locator(".dbg-story .bg-picture").count()).toBe(2);
  await isAt(page, "the square has room for the token");
  await shows(page.locator(".bg-pane").last(), "To blame the caller");

  await button(page, "1. The broken contract").click();
  await shows(panel(page, "Watch"), "target.occupants[0] Token B");
  await button(page, "Capture").click();
  await page.getByRole("dialog").getByLabel("Caption").fill("B is <b>here</b> and at home");
  await button(page, "Keep").click();

  await panel(page, "Call stack").getByText("Move.applyTo").click();
  await isAt(page, "placeAt(to)");
  await page.locator(".bg-fields > div", { hasText: "victim" }).first().click();
  await page.getByRole("tab", { name: "Raw" }).click();
  await page.locator(".bg-fields > div", { hasText: "walked" }).click();
  await button(page, "↶ Last change of walked").click();
  await says(page, "Here walked changes from 7 to null.");
  await isAt(page, "this.walked = null;");

  await page.keyboard.press("F10");
  await isAt(page, "this.square?.leave(this);");
  await page.getByLabel("Add a watch").fill("this.square");
  await page.keyboard.press("Enter");
  await shows(panel(page, "Watch"), "this.square undefined");
  await page.keyboard.press("Alt+F10");
  await shows(panel(page, "Watch"), "this.square Square 17");
  await page.keyboard.press("Alt+Shift+F11");
  await isAt(page, "victim?.returnToCorner();");
  await page.keyboard.press("F11");
  await isAt(page, "this.walked = null;");

  await button(page, "4. Cause and fix").click();
  await page.waitForSelector(".cm-content:focus");
  await page.keyboard.press("Alt+ArrowDown");
  await says(page, "The code has changed");
  await page.keyboard.press("Control+Enter");
  await shows(page.locator(".dbg-guide"), "Solved: the example passes.");

  // Rereading a stop shows the fault again, and neither that nor a reload costs the fix.
  await button(page, "1. The broken contract").click();
  await isAt(page, "the square has room for the token");
  await page.reload();
  await shows(page.locator(".dbg-guide"), "Solved: the example passes.");
  await shows(panel(page, "Watch"), "this.square");
  expect(await panel(page, "Watch").innerText()).not.toContain("target.occupants");
  await button(page, "Put the fault back").click();
  await isAt(page, "the square has room for the token");
  await shows(page.locator(".dbg-cases [aria-current=true]"), "solved ✓");
  await button(page, "4. Cause and fix").click();
  await page.getByText("Earlier fixes (1)").click();
  await button(page, "Bring back: Your fix").click();
  await shows(page.locator(".dbg-guide"), "Solved: the example passes.");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download debugger.zip").click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toEqual(["debugger.md", "problem-1-1.png"]);
  expect(strFromU8(files["debugger.md"])).toContain(
    "## Problem 1: A captured token is in two places\n\nB is \\<b\\>here\\</b\\> and at home\n\n![",
  );
  expect(strFromU8(files["problem-1-1.png"].slice(1, 4))).toBe("PNG");
});

test("TypeScript is fetched for the first watch that has types, and not before", async () => {
  const page = await site.open("/notebook/debugging#two-places");
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.reload();
  const watch = async (expression, value) => {
    await page.getByLabel("Add a watch").fill(expression);
    await page.keyboard.press("Enter");
    await shows(panel(page, "Watch"), `${expression} ${value}`);
    return requests.filter((url) => url.includes("typescript@")).length;
  };
  await isAt(page, "the square has room for the token");
  expect(await watch("6 + 1 * 2", "8")).toBe(0);
  expect(await watch("6 + 1 as number * 2", "14")).toBe(1);
});

test("a game is explored by breakpoints and the timeline, with its board", async () => {
  const page = await site.open("/notebook/debugger");
  const board = panel(page, "Board").locator("h3");
  await isAt(page, "game.play(move);");
  await shows(board, "Ludo after move 23");
  await page.waitForSelector(".dbg-board .bg-picture");
  await button(page, "Continue").click();
  await shows(board, "Ludo after move 31");
  await shows(page.locator(".bg-changed dt").last(), "move");
  await page.getByLabel(/^Condition at/).fill("move.number === 5");
  await page.keyboard.press("Alt+F5");
  await shows(board, "Ludo after move 4");

  const line = await page.locator(".cm-line", { hasText: "game.status" }).boundingBox();
  const gutter = await page.locator(".dbg-gutter").boundingBox();
  await page.mouse.click(gutter.x + 10, line.y + 8);
  await page.keyboard.press("F5");
  await isAt(page, "console.log(game.status);");
  await shows(panel(page, "Output"), "1 line still to come");

  await page.getByLabel("Timeline").fill("9000");
  await shows(page.locator(".dbg-count"), "Step 9,001 of");
  expect(await violations(page, ".dbg")).toEqual([]);
});

test("a move is drawn as diagrams, which lead to its steps and can be captured", async () => {
  const page = await site.open("/notebook/debugger");
  const diagram = panel(page, "Diagram");
  await isAt(page, "game.play(move);");
  await button(page, "Sequence").click();
  await diagram.getByRole("link", { name: /^returnToCorner/ }).click();
  await shows(panel(page, "Call stack").locator("[aria-current=true]"), "Token.returnToCorner");
  await expect.poll(() => diagram.locator("[aria-current=true]").textContent()).toContain("Corner");
  await diagram.getByLabel("Depth").selectOption("1");
  await expect.poll(() => diagram.getByRole("link").count()).toBe(1);
  expect(await violations(page, ".dbg")).toEqual([]);

  await button(page, "Objects").click();
  await button(page, "Step over").click();
  await expect.poll(() => diagram.textContent(), { timeout: 40_000 }).toContain("«was");
  await button(page, "Capture").click();
  await page.getByRole("dialog").getByLabel("Problem").fill("Who goes home?");
  await button(page, "Keep").click();
  await says(page, "The capture is kept below the debugger.");

  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(3200, 200);
    canvas.getContext("2d").fillRect(0, 0, 100, 100);
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await canvas.convertToBlob()], "a", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await button(page, "Keep").click();
  const pictures = page.locator(".dbg-captures img");
  await expect.poll(() => pictures.last().evaluate((it) => it.naturalWidth)).toBe(1600);
  expect(await pictures.first().getAttribute("src")).toContain("Objects%20at");
});

test("the page outlives a reader's faults, and keeps the code", async () => {
  const page = await site.open("/notebook/debugger");
  await runCode(page, "let a = 1;\nlet b = ;");
  await says(page, "main.ts:2: syntax error");
  await isAt(page, "let b = ;");

  await runCode(
    page,
    'let n = 0;\nwhile (n < 5000) n++;\n/(a+)+$/.test("a".repeat(60) + "!");\nn = 0;',
  );
  await says(page, "This line did not finish");
  await isAt(page, "/(a+)+$/");
  await page.keyboard.press("Alt+F11");
  await isAt(page, "while (n < 5000)");
  await shows(page.locator(".bg-pane").first(), "n 5000");

  await runCode(page, "const down = (n) => down(n + 1);\ndown(0);");
  await says(page, "Does a recursion never end?");
  await shows(page.locator(".bg-pane").first(), "n 1998");
  await page.locator(".cm-content").fill("// not run yet");
  await page.reload();
  await says(page, "The code has changed");
  await shows(page.locator(".cm-content"), "// not run yet");

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await otherTab.locator(".cm-content").fill("// typed in another tab");
  await shows(page.locator(".cm-content"), "// typed in another tab");

  await page.locator(".cm-content").fill("// typed here again");
  await shows(otherTab.locator(".cm-content"), "// typed here again");
  await otherTab.reload();
  await otherTab.getByText("Earlier versions of your code").click();
  await otherTab.getByRole("button", { name: "Bring back: // typed in another tab" }).click();
  await shows(page.locator(".cm-content"), "// typed in another tab");
});

test("`boardglass debug` shows a file with its imports, and reads them again", async () => {
  const folder = scratch({
    "app/main.ts": 'import { half } from "../lib/half.js";\nconsole.log(half(3));\n',
    "lib/half.ts": 'export function half(n: number) {\r\n  throw new RangeError("odd");\r\n}\r\n',
  });
  const page = await site.open(
    await serving(["debug", join(folder, "app/main.ts"), "--port", "0"], { env: withHome(folder) }),
  );
  await isAt(page, 'throw new RangeError("odd");');
  await shows(panel(page, "Call stack"), "half throws half.ts:2 (module) main.ts:2");

  writeFileSync(join(folder, "lib/half.ts"), "export const half = (n: number) => n / 2;");
  await button(page, "Run").click();
  await says(page, "The run ends without an error.");
  await page.keyboard.press("F10");
  await shows(panel(page, "Output"), "1.5");

  // A breakpoint and a watch outlive a reload, and the breakpoint follows its code.
  await page.getByLabel("File").selectOption("../lib/half.ts");
  await page.keyboard.press("F9");
  await page.getByLabel(/^Condition at/).fill("n === 3");
  await page.getByLabel("Add a watch").fill("n + 1");
  await page.keyboard.press("Enter");
  writeFileSync(join(folder, "lib/half.ts"), "1;\n2;\nexport const half = (n: number) => n / 2;");
  await page.reload();
  await shows(panel(page, "Breakpoints"), "half.ts:3");
  await shows(panel(page, "Watch"), "n + 1 4");
});

test("a test file opens at its failing assertion, with its tests, output and libraries", async () => {
  const folder = scratch({
    "cup.test.ts": `import { expect, test } from "vitest";
import { twice } from "dice";
test("doubles", () => {
  const cup = { dice: [twice(2)] };
  console.log(cup);
  cup.dice = [];
});
test("greets", () => {
  expect(process.argv[2]).toBe("Ann");
});`,
    "node_modules/dice/package.json": '{ "type": "module", "main": "index.js" }',
    "node_modules/dice/index.js": "export function twice(n) {\n  return 2 * n;\n}",
  });
  const words = ["debug", "cup.test.ts", "--port", "0", "--", "Bo"];
  const page = await site.open(await serving(words, { cwd: folder, env: withHome(folder) }));
  await isAt(page, 'toBe("Ann")');
  await shows(panel(page, "Tests"), "2 tests, 1 failed");
  await shows(panel(page, "Expected"), "Ann");
  await shows(panel(page, "Actual"), "Bo");
  await page.locator(".dbg-object").click();
  await shows(page.locator(".bg-pane").last(), "[4]");

  await page.getByLabel("Step into libraries").check();
  await isAt(page, 'toBe("Ann")');
  await panel(page, "Tests").getByText("doubles").click();
  await isAt(page, "twice(2)");
  await page.keyboard.press("F11");
  await isAt(page, "return 2 * n;");
  await page.keyboard.press("F9");
  await page.getByLabel(/^Condition at/).fill("n = 2");
  await shows(page.locator(".dbg-warning"), "===");
  expect(await violations(page, ".dbg")).toEqual([]);
});

test("what was stored still opens, and no capture or caption is lost", async () => {
  const sample = JSON.parse(readFileSync("test/debugger/fixtures/stored-v1.json", "utf8"));
  const stored = Object.fromEntries(
    Object.entries(sample).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  const page = await site.open("/notebook/debugger", { stored });
  await isAt(page, "const kept = 1;");
  await shows(page.locator(".dbg-captures"), "2 captures of 1 problem.");
  await shows(panel(page, "Watch"), "kept + 1");
  await shows(panel(page, "Breakpoints"), "main.ts:1");
  await shows(page.locator(".bg-set-aside").first(), "Earlier versions of your code (1)");

  // Another tab writes, and so does this one.
  const captions = page.locator(".dbg-captures").getByLabel("Caption", { exact: true });
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.locator(".dbg-captures").getByLabel("Caption").last().fill("Theirs");
  await captions.first().fill("Ours");
  await button(page, "Remove").first().dblclick();
  await page.reload();
  await shows(page.locator(".dbg-captures"), "1 capture of 1 problem.");
  await button(page, "Undo the removal").click();
  await button(page, "Undo the removal").click();
  const texts = await captions.evaluateAll((all) => all.map(({ value }) => value));
  expect(texts).toEqual(["Removed", "Ours", "Theirs"]);

  await page.goto(site.address("/notebook/debugging"));
  await shows(page.locator('.dbg-cases [href="#two-places"]'), "solved ✓");
});
