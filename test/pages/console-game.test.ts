import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, serving } from "../support/cli.js";
import { useSite } from "./support/site.js";

const site = useSite();

test("a game is answered in the page, and keeps the file and the variable that it has read", async () => {
  const cwd = scratch({
    "board.txt": "#..#",
    "main.ts": `import { readFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
console.log(process.env.SEAT, "sees", readFileSync("board.txt", "utf8"));
const rl = createInterface({ input: process.stdin, output: process.stdout });
for (let turn = 1; turn <= 2; turn++) console.log("took", await rl.question(\`Move \${turn}? \`));
rl.close();`,
  });
  const env = { ...process.env, SEAT: "north" };
  const page = await site.open(await serving(["debug", "main.ts", "--port", "0"], { cwd, env }));
  const printed = () => page.locator(".dbg-terminal").last().innerText();
  const answer = async (question, line) => {
    await expect.poll(printed, { timeout: 20_000 }).toContain(question);
    await page.getByLabel("Input for the program").fill(line);
    await page.keyboard.press("Enter");
  };
  await answer("Move 1?", "a1");
  writeFileSync(join(cwd, "board.txt"), "changed");
  await expect.poll(printed, { timeout: 20_000 }).toContain("Move 2?");

  await answer("Move 2?", "b2");
  await expect
    .poll(printed, { timeout: 20_000 })
    .toMatch(/north sees #\.\.#\s+Move 1\? a1\s+took a1\s+Move 2\? b2\s+took b2/);
});
