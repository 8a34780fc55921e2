import { expect, test } from "vitest";
import { press } from "./support/inspector.js";
import { useSite } from "./support/site.js";

const site = useSite();

const shows = (locator, text) =>
  expect.poll(() => locator.textContent(), { timeout: 40_000 }).toContain(text);

test("the C++ case opens with no compiler, and the places of its fault are a click away", async () => {
  const page = await site.open("/notebook/debugging");
  const tool = page.locator(".dbg").last();
  const [status, line] = [tool.locator(".dbg-status"), tool.locator(".dbg-line")];
  await press(page, "Open the C++ case");
  await shows(status, "a use after delete[]");
  await shows(line, "cards[indexOf(spot)] = card");
  await shows(tool.locator(".dbg-frame").first(), "fails");
  await press(status, "Where it was made");
  await shows(line, "new Card[size * size]");
  await shows(status, "the faulty line writes");
  await press(status, "Where it was freed");
  await shows(line, "delete[] cards");

  await press(page, "3. Two boards, one array");
  await shows(line, "trial.lay(");
  await shows(tool.locator(".dbg-diagram"), "«heap»");
});
