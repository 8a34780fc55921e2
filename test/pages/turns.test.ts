import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withJdk } from "../debugger/java/support.js";
import { scratch, serving } from "../support/cli.js";
import { violations } from "./support/axe.js";
import { press } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const site = useSite();

const panel = (page, name) => page.getByRole("group", { name, exact: true });
const shows = (locator, text) =>
  expect
    .poll(async () => (await locator.innerText()).replace(/\s+/g, " "), { timeout: 40_000 })
    .toContain(text);

async function answer(page, line) {
  await page.getByLabel("Input for the program").fill(line);
  await page.keyboard.press("Enter");
}

test("the recorded game leads from a wrong token to its line, as the chapter says", async () => {
  const page = await site.open("/notebook/your-project");
  const [board, turn, line] = [
    panel(page, "Board"),
    page.locator(".dbg-turns"),
    page.locator(".dbg-line"),
  ];
  await page.locator(".dbg-recorded").scrollIntoViewIfNeeded();
  await shows(turn, "Turn 1 of 23");
  await press(page, "Next turn");
  await page.keyboard.press("F8");
  await page.keyboard.press("F8");
  await shows(turn, "Turn 4 of 23");
  await board.getByRole("button", { name: /^(Inspect )?GREEN/ }).click();
  await panel(page, "History").getByText("position = 17").click();
  await shows(line, "token.position += top;");
  expect(await violations(page, ".dbg")).toEqual([]);

  await press(page, "Turns");
  await shows(panel(page, "Turns").locator("[aria-current=true]"), "GREEN climbs to 14");
  await press(page, "Calls");
  await panel(page, "Calls")
    .getByRole("button", { name: /^Renderer/ })
    .first()
    .click();
  await shows(line, "new StringBuilder()");
  await page.getByLabel("Always step over Renderer").check();
  await press(page, "Step back out");
  await shows(line, "Renderer.render(board)");
  await press(page, "Step into");
  await expect.poll(() => panel(page, "Call stack").innerText()).toMatch(/Game.java:29/);
  expect(await violations(page, ".dbg")).toEqual([]);

  // A pane that is pinned in one frame is shown in any other, and after a reload.
  await panel(page, "Output").getByText("GREEN climbs to 14").click();
  await shows(line, '" climbs to "');
  await press(page, "Variables");
  await page.locator(".bg-crumbs button").first().click();
  await page.locator(".bg-pane").first().getByText("GREEN").click();
  await press(page, "Pin GREEN");
  await shows(board, "position 3");
  await page.getByRole("separator", { name: "Width of the board" }).press("ArrowRight");
  const { width } = await board.boundingBox();
  await press(page, "A turn begins here");
  await shows(turn, "of 1");
  await page.reload();
  await page.locator(".dbg-recorded").scrollIntoViewIfNeeded();
  await shows(turn, "Turn 1 of 1");
  await shows(board, "position 3");
  expect((await board.boundingBox()).width).toBe(width);
});

test("a TypeScript game is answered in the page, and what it prints is its board", async () => {
  const page = await site.open("/notebook/debugger");
  await page.locator(".dbg-line").waitFor();
  await page.locator(".cm-content").fill(`import { createInterface } from "node:readline/promises";
const keys = createInterface({ input: process.stdin, output: process.stdout });
let at = 0;
while (at < 9) {
  at += Number(await keys.question("How far? "));
  console.log("+" + "-".repeat(118) + "+");
  console.log("|🎲\\t" + ".".repeat(at) + "\\x1b[31mR\\x1b[0m" + ".".repeat(110 - at) + "|");
}`);
  await page.keyboard.press("Control+Enter");
  await shows(page.locator(".dbg-status"), "waits for your input");
  for (const line of ["1", "2", "3"]) {
    await answer(page, line);
    await shows(panel(page, "Output"), `How far? ${line}`);
  }
  const board = panel(page, "Board");
  await shows(board, "What turn 3 printed");
  expect(await panel(page, "Watch").locator(".dbg-watch").count()).toBe(0);
  const token = board.locator(".bg-differs", { hasText: "R" });
  expect(await token.evaluate((it) => getComputedStyle(it).color)).toBe("rgb(187, 0, 0)");
  const rightOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().right);
  const [top, bottom] = [board.getByText("--+"), board.getByText("..|")];
  expect(Math.abs((await rightOf(top)) - (await rightOf(bottom)))).toBeLessThan(1.5);

  await press(page, "Capture");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Problem").fill("Too far");
  await dialog.getByLabel("Symptom").fill("R is on 6");
  expect(await dialog.locator("img").getAttribute("src")).toContain("-".repeat(118));
  await press(dialog, "Keep");
  await press(page, "Capture");
  await dialog.getByLabel("Cause").fill("A sum");
  expect(await dialog.getByLabel("Symptom").inputValue()).toBe("R is on 6");
  await press(dialog, "Keep");
  await expect
    .poll(() => page.locator(".dbg-captures").getByLabel("Cause").inputValue())
    .toBe("A sum");
});

withJdk("debug on a Java game that asks", () => {
  test("it is played and stopped in the page, and a compile error goes with its fix", async () => {
    const source = `public class Main {
  public static void main(String[] args) {
    for (int sum = 0; ; ) {
      System.out.print("Sum " + sum + ". Add? ");
      sum += new java.util.Scanner(System.in).nextInt();
    }
  }
}`;
    const folder = scratch({ "Main.java": source });
    const page = await site.open(await serving(["debug", folder, "--port", "0"]));
    const status = page.locator(".dbg-status");
    await shows(status, "waits for your input");
    await answer(page, "4");
    await answer(page, "5");
    await shows(panel(page, "Console"), "Sum 4. Add? 5 Sum 9. Add?");
    await page.getByRole("button", { name: /^Stop/ }).click();
    await shows(page.locator(".dbg-line"), "nextInt()");
    await shows(panel(page, "Output"), "Sum 0. Add? 4 Sum 4. Add? 5");

    writeFileSync(join(folder, "Main.java"), source.replace("= 0;", "= zero;"));
    await press(page, "Run");
    await shows(status, "zero");
    writeFileSync(join(folder, "Main.java"), source);
    await press(page, "Run");
    await press(page, "End the input");
    await shows(status, "NoSuchElementException");
    expect(await page.locator("main").innerText()).not.toContain("zero");
  });
});
