// `npm run picture`: takes the README's picture of `boardglass debug` on an example. It needs a JDK.
// `npm run check` leaves it alone, as fonts make it differ from one machine to the next.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { LIB, ROOT } from "../../src/site/paths.js";
import { launchBrowser } from "./support/browser.js";

// A home of its own keeps out the breakpoints and pins of whoever runs this.
const home = mkdtempSync(join(tmpdir(), "boardglass-"));
cpSync(join(ROOT, "examples", "java-ladders"), join(home, "ladders"), { recursive: true });
const command = spawn(
  process.execPath,
  [join(LIB, "cli", "main.js"), "debug", "src", "--port", "0"],
  {
    cwd: join(home, "ladders"),
    env: { ...process.env, HOME: home, USERPROFILE: home },
    stdio: ["ignore", "pipe", "inherit"],
  },
);
const browser = await launchBrowser();

try {
  const [address] = await once(createInterface(command.stdout), "line");
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(90_000);
  await page.goto(address);
  await findTheFault(page);
  await page.screenshot({ path: join(ROOT, "docs", "debugger.webp"), type: "webp", quality: 85 });
} finally {
  await browser.close();
  command.kill();
  await once(command, "close");
  rmSync(home, { recursive: true });
}

/** Goes to the turn in which a token climbs too far, and from the token to the line that moved it. */
async function findTheFault(page) {
  const panel = (name) => page.getByRole("group", { name, exact: true });
  const button = (name) => page.getByRole("button", { name, exact: true });

  for (const turn of [1, 2, 3]) {
    await page.locator(".dbg-turns", { hasText: `Turn ${turn} of` }).waitFor();
    await button("Next turn").click();
  }
  await page.locator(".dbg-turns", { hasText: "Turn 4 of" }).waitFor();
  await panel("Board")
    .getByRole("button", { name: /^Inspect GREEN/ })
    .click();
  await panel("History").getByText("position = 17").click();
  await page.locator(".dbg-line", { hasText: "token.position += top;" }).waitFor();
  await page.keyboard.press("F9");
  await page.getByLabel("Add a watch").fill("token.position");
  await page.keyboard.press("Enter");

  // Two steps later the token stands on the board again, and the line is still in sight.
  await button("Step out").click();
  await page.locator(".dbg-line", { hasText: /climb\(token|add\(token\)/ }).waitFor();
  await button("Step over").click();
  await panel("Board")
    .getByRole("button", { name: /^Inspect GREEN/ })
    .waitFor();
  await button("Turns").click();
  await panel("Turns").getByText("GREEN climbs to 14").first().waitFor();
  await page.mouse.move(0, 0);
}
