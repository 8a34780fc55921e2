// What a programmer does with the installed package, in a real browser. package.test.ts runs these.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished } from "vitest";
import { pane, press, showTab, write } from "./inspector.js";
import { serving } from "../../support/cli.js";

export const OWN_WORK = {
  "short.mjs": 'import { tap } from "boardglass/node"; console.log([1, 2].map(tap).join());',
  "shop.mjs": `import { text, views } from "boardglass";
import { tap } from "boardglass/node";
class Order {
  #items = 1;
  add() { this.#items++; }
  [views]() { return [text("Bill", () => this.#items + " items")]; }
}
const order = tap(new Order(), "first");
process.stdin.on("data", () => (order.add(), tap("sum:", 3), tap("<b>paid</b>")));`,
  "cart.test.ts": `import { afterAll, test, vi } from "vitest";
import { tap } from "boardglass/node";
type Cart = { pears: number };

test("a cart", () => {
  vi.useFakeTimers();
  tap<Cart>({ pears: 3 });
});
afterAll(tap.wait, 0);`,
  "cup.ts": [
    "export class Cup {",
    "    sips = 3;",
    "}",
    "export const cup = new Cup();",
    'export const node = { type: "leaf", age: 0 };',
    "setInterval(() => (node.age ||= 1), 3000);",
    "",
  ].join("\r\n"),
};

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const shown = (within) => within.getByRole("tabpanel").innerText();

/** Starts a program, and opens the address that its first tap prints. */
async function openTaps(page, words, project) {
  const child = spawn(process.execPath, words, project);
  onTestFinished(() => void child.kill());
  let messages = "";
  child.stderr.on("data", (data) => (messages += data));
  await soon(() => messages).toMatch(/http:.*\n/);
  await page.goto(/http:\S+/.exec(stripVTControlCharacters(messages))[0]);
  return child;
}

export async function tapsAProgram(page, project) {
  expect(
    spawnSync(process.execPath, ["short.mjs"], { ...project, encoding: "utf8" }),
  ).toMatchObject({
    status: 0,
    stdout: "1,2\n",
    stderr: expect.stringMatching(/^tap: http:\/\/127\.0\.0\.1:.*\n.*tap\.wait/),
  });

  const shop = await openTaps(page, ["shop.mjs"], project);
  await pane(page, 0).getByRole("cell", { name: "first: Order" }).click();
  await soon(() => shown(pane(page, 1))).toBe("1 items");
  shop.stdin.write("add");
  await soon(() => shown(pane(page, 0))).toMatch(/<b>paid<\/b>.*shop\.mjs:9.*:8\s+changed/s);
  await soon(() => pane(page, 1).innerText()).toMatch(/changed since its tap.*2 items/s);
  expect((await fetch(new URL("/call", page.url()), { method: "POST" })).status).toBe(403);

  // An open page must not keep the program alive.
  shop.stdin.end();
  expect(await once(shop, "exit")).toEqual([0, null]);
  await page.getByText("The program has ended").first().waitFor();
  await pane(page, 0).getByRole("cell", { name: "sum: 3" }).click();
  await soon(() => pane(page, 0).innerText()).toMatch(/last seen.*first: Order/s);
  expect(await shown(pane(page, 1))).toBe("The program has ended.");
}

export async function tapsAVitestTest(page, project) {
  const vitest = await openTaps(page, ["node_modules/vitest/vitest.mjs", "run", "cart"], project);
  await soon(() => shown(pane(page, 0))).toMatch(/\{pears: 3\}.*cart\.test\.ts:7/s);
  const ended = once(vitest, "exit");
  await press(pane(page, 0), "Let the program go on");
  expect(await ended).toEqual([0, null]);
}

export async function savesViews(page, project) {
  const path = (name) => join(project.cwd, name);
  const read = (name) => readFileSync(path(name), "utf8");
  const start = async () => page.goto(await serving(["inspect", "cup.ts"], project));
  const right = pane(page, 1);
  const propose = async () => {
    await press(right, "Save to file…");
    return right.getByRole("group", { name: /^Change to/ }).innerText();
  };

  await start();
  await press(right, "New view");
  await write(right, 'const n = 2; text("Sips", () => `${this.sips * n}\nleft`) // doubled');
  await press(right, "Apply");
  await soon(() => shown(right)).toBe("6\nleft");

  // Another run has another port, and still has the view.
  await start();
  await soon(() => shown(right)).toBe("6\nleft");
  await press(right, "Edit view");
  expect(await propose()).toContain('+import { text, views } from "boardglass";');
  appendFileSync(path("cup.ts"), "export const later = 1;\r\n");
  await pane(page, 0).getByText("later").waitFor();
  await press(right, "Write cup.ts");
  await right.getByText("cup.ts has changed meanwhile").waitFor();
  expect(read("cup.ts")).not.toContain("views");

  await propose();
  await press(right, "Write cup.ts");
  await page.getByText("“Sips” is saved in cup.ts.").waitFor();
  expect(read("cup.ts")).toContain("\r\n    [views]() {\r\n        const n = 2;\r\n");
  writeFileSync(path("cup.ts"), read("cup.ts").replace("n = 2", "n = 10"));
  await soon(() => shown(right)).toBe("30\nleft");

  await press(right, "Edit view");
  await write(right, 'text("Sips", () => "mine")');
  await press(right, "Apply");
  await showTab(right, "Sips edited");

  await pane(page, 0).getByRole("button", { name: /leaf/ }).click();
  await soon(() => shown(right)).toMatch(/age\s+1/);
  await press(right, "New view");
  await write(right, 'chart("Age", () => [self], { Type: (n) => n.type, Age: () => 7 })');
  await propose();
  await press(right, "Write cup.views.ts");
  await right.getByRole("button", { name: "Inspect Type leaf, Age 7" }).waitFor();
  expect(read("cup.views.ts")).toContain('"type" in value');
}
