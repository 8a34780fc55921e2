import { readFileSync } from "node:fs";
import { expect } from "vitest";

/** One of the panes of a page's first inspector; -1 is the last. */
export const pane = (page, index) =>
  page.locator(".bg-inspector").first().locator(".bg-pane").nth(index);

/** The labels in the breadcrumb. */
export const crumbs = (page) =>
  page.locator(".bg-inspector").first().locator(".bg-crumbs button").allInnerTexts();

export const showTab = (within, name) => within.getByRole("tab", { name, exact: true }).click();

export const chosenTab = (within) => within.locator("[role=tab][aria-selected=true]").innerText();

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** Replaces the code in an editor. */
export async function write(within, code) {
  await within.locator(".cm-content").press("ControlOrMeta+a");
  await within.locator(".cm-content").page().keyboard.insertText(code);
}

/** Waits until the address, which is written with a delay, is the link to what the page shows. */
export async function addressWritten(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  // The notice and the link of an earlier call may both still be there.
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, "Copy link");
  await page.getByText("The link is copied.").waitFor();
  await expect.poll(copied).not.toBe("");
  await expect.poll(() => page.url()).toBe(await copied());
}

/** The file that some click downloads. */
export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
