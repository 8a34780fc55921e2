import { join } from "node:path";
import { expect, test } from "vitest";
import { released } from "../released/support.js";
import { scratch, serving, withHome } from "../support/cli.js";
import { downloaded, press } from "./support/inspector.js";
import { settled, useSite } from "./support/site.js";
import { storedIn } from "./support/storage.js";

const site = useSite();
const CAPTURES = "boardglass:captures:v1";
const gallery = (page) => page.locator(".dbg-captures");
const shows = (locator, text) =>
  expect.poll(() => locator.innerText(), { timeout: 40_000 }).toContain(text);
const capturesIn = async (page) => JSON.parse((await storedIn(page))[CAPTURES] ?? "[]");

/** Pastes a screenshot of noise, which does not compress, and fills in its dialog. */
async function paste(page, caption, side = 700) {
  await page.evaluate(async (side) => {
    const canvas = new OffscreenCanvas(side, side);
    const pixels = new ImageData(side, side);
    for (let i = 0; i < pixels.data.length; i++) pixels.data[i] = Math.random() * 256;
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await canvas.convertToBlob()], "a", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, side);
  await page.getByRole("dialog").getByLabel("Problem").fill("Noise");
  await page.getByRole("dialog").getByLabel("Caption").fill(caption);
}

async function inNewTab(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  await settled(other);
  return other;
}

test("captures beyond the room of localStorage are restored, kept, and backed up", async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg"><!--${"x".repeat(300_000)}--></svg>`;
  const many = Array.from({ length: 25 }, (_, n) => ({
    id: `${n}`,
    problem: "P",
    caption: "",
    svg,
  }));
  const storage = { [CAPTURES]: JSON.stringify(many), "boardglass:game:ludo:v1": '{"format":1}' };
  const buffer = Buffer.from(JSON.stringify({ format: 1, storage }));
  const page = await site.open("/notebook/your-work");
  await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await shows(page.getByRole("status"), "Damaged, and left out: the game of the table “ludo”");

  const tab = await inNewTab(page, site.address("/notebook/debugger"));
  await paste(tab, "One more");
  await press(tab, "Keep");
  await tab.getByText("The screenshot is kept").waitFor();
  for (let i = 0; i < 3; i++)
    await gallery(tab).getByText("Remove", { exact: true }).first().press("Enter");
  await tab.reload();
  await shows(gallery(tab), "23 captures");
  await tab.getByText("Removed captures (3)").click();
  await press(tab.locator(".bg-set-aside li").first(), "Delete: P");
  await shows(gallery(tab), "Removed captures (2)");
  const { bytes } = await downloaded(page, () => press(page, "Back up my work"));
  expect(JSON.parse(JSON.parse(bytes).storage[CAPTURES])).toHaveLength(23);
});

test("a large capture outlives a tab that is closed while the database is busy", async () => {
  const page = await site.open("/notebook/your-work");
  const address = site.address("/notebook/debugger");
  const tab = await inNewTab(page, address);
  await paste(tab, "Last words", 1600);
  await page.evaluate(async () => {
    const request = indexedDB.open("boardglass");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const rows = request.result.transaction("rows-v1", "readwrite").objectStore("rows-v1");
    const hold = () => window.isReleased || (rows.count().onsuccess = hold);
    hold();
  });
  await press(tab, "Keep");
  expect(await tab.getByText("The screenshot is kept").count()).toBe(0);
  await tab.close();
  await page.evaluate(() => (window.isReleased = true));
  await page.goto(address);
  expect(await gallery(page).getByLabel("Caption").inputValue()).toBe("Last words");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  expect((await capturesIn(page))[0].svg.length).toBeGreaterThan(1_000_000);
});

test("a capture that fits nowhere is not called kept, and the tab asks before it closes", async () => {
  const page = await site.open("/notebook/your-work", { before() {} });
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await page.goto(site.address("/notebook/debugger"));
  await settled(page);
  await page.evaluate(() => (localStorage.other = "x".repeat(5_200_000)));
  await paste(page, "Too much");
  await press(page, "Keep");
  await page.getByText("the last change to your captures is not saved").waitFor();
  expect(await page.getByText("The screenshot is kept").count()).toBe(0);
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();
  await shows(gallery(page), "1 capture");
});

test("under debug, work goes with the project to another port, and no other project has it", async () => {
  const home = scratch({ "a/main.ts": "let a = 1;\na++;\n", "b/main.ts": "let a = 1;\na++;\n" });
  const env = withHome(home);
  const start = (name) => serving(["debug", join(home, name, "main.ts"), "--port", "0"], { env });
  const [first, second, other] = await Promise.all(["a", "a", "b"].map(start));
  const watches = (page) => page.getByRole("group", { name: "Watch", exact: true });

  // A release kept its captures in the browser, for the port.
  const page = await site.open(new URL("your-work", first).href);
  const old = released("browser-storage.json")[CAPTURES];
  await page.evaluate(([key, text]) => (localStorage[key] = text), [CAPTURES, old]);
  const tab = await inNewTab(page, first);
  await shows(gallery(tab), "kept problem");
  await shows(tab.locator(".dbg-status"), "The run ends");
  await paste(tab, "On disk");
  await press(tab, "Keep");
  await tab.getByText("The screenshot is kept").waitFor();
  await tab.getByLabel("Add a watch").fill("a + 41");
  await tab.keyboard.press("Enter");
  await tab.close();

  await page.goto(second);
  await shows(gallery(page), "2 captures");
  await shows(watches(page), "a + 41");
  await page.goto(other);
  await shows(page.locator(".dbg-status"), "The run ends");
  await shows(gallery(page), "Nothing yet");
  expect(await watches(page).innerText()).not.toContain("41");
});
