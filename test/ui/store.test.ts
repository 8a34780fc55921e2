import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { pathOfPage } from "../../src/ui/storage/page-storage.js";
import { changedRows, idOf, partsIn, partsOf } from "../../src/ui/storage/rows.js";
import { Store } from "../../src/ui/storage/store.js";
import { DISPLACED_KEY } from "../../src/ui/storage/displaced.js";
import { released } from "../released/support.js";
import { useStorage } from "../support/browser-storage.js";

const browser = useStorage();
const KEY = "boardglass:a:v1";
const add = (store, item) => store.update((all) => [...all, item]);
const displacedIn = async (work) =>
  JSON.parse((await work.all())[DISPLACED_KEY]).map((entry) => entry.work[KEY]);

async function inNewTab(read = (data) => data, backend = {}) {
  await browser.openTab(backend);
  return new Store({ name: "a", version: 1, description: "your list", initial: [], read });
}

test("the rows of a key hold whatever it was last given", () => {
  const values = fc.oneof(fc.array(fc.nat(6)), fc.array(fc.nat(6)), fc.string());
  const jitters = fc.double({ min: 0, max: 1, noNaN: true });
  const holds = (changes) => {
    const rows = new Map();
    for (const [time, [value, jitter]] of changes.entries()) {
      const changed = changedRows(KEY, [...rows.values()], partsOf(value), { time, jitter });
      for (const row of changed) rows.set(idOf(row), row);
      expect(partsIn([...rows.values()])).toEqual(partsOf(value));
    }
  };
  fc.assert(fc.property(fc.array(fc.tuple(values, jitters)), holds), { seed: 1 });
  // Each new item halves the same gap.
  const counting = (length) => Array.from({ length }, (_, n) => n);
  holds(counting(200).map((length) => [[...counting(length), "last"], 0.5]));
});

test("a store writes only a change, and of a list only the item that changed", async () => {
  const store = await inNewTab();
  store.update(() => []);
  await store.saved();
  expect(browser.rows.size).toBe(0);
  store.update(() => ["a", "b", "c"]);
  await store.saved();
  const before = [...browser.rows.values()];
  store.update((all) => all.with(1, "B"));
  await store.saved();
  const written = [...browser.rows.values()].filter((row) => !before.includes(row));
  expect(written.map(({ text }) => text)).toEqual([undefined, '"B"']);
});

test("two tabs that change one list before they hear of each other both have their way", async () => {
  (await inNewTab()).update(() => ["a", "b"]);
  const [one, other] = [await inNewTab(), await inNewTab()];
  one.update(() => ["A", "b"]);
  other.update(() => ["a", "c"]);
  await browser.deliver();
  expect(other.value).toEqual(one.value);
  expect(one.value.toSorted()).toEqual(["A", "c"]);
  expect((await inNewTab()).value).toEqual(one.value);
});

test("of two values that tabs save at once, one stays and the other is set aside", async () => {
  const [one, other] = [await inNewTab(), await inNewTab()];
  one.update(() => "one");
  other.update(() => "other");
  await browser.deliver();
  expect(one.value).toBe(other.value);
  const lost = one.value === "one" ? '"other"' : '"one"';
  expect(await displacedIn(await browser.openTab())).toEqual([lost]);
  expect((await inNewTab()).value).toBe(one.value);
});

test("the next page saves what a closed tab had not, and then clears its journal", async () => {
  const store = await inNewTab();
  browser.hangs = true;
  add(store, "last words");
  await browser.settled();
  expect(browser.rows.size).toBe(0);
  browser.hangs = false;
  await browser.openTab();
  expect(Object.keys(browser.local)).toEqual([]);
  expect((await inNewTab()).value).toEqual(["last words"]);
});

test("an old journal brings back nothing that was changed since", async () => {
  const store = await inNewTab();
  add(store, "deleted");
  await Promise.resolve();
  const journal = { ...browser.local };
  expect(Object.values(journal).join()).toContain("deleted");
  store.update(() => ["newer"]);
  await store.saved();
  Object.assign(browser.local, journal);
  expect((await inNewTab()).value).toEqual(["newer"]);
});

test("a failed write is told once, deleting still works, and a later write catches up", async () => {
  const store = await inNewTab();
  add(store, 1);
  await store.saved();
  browser.isFull = true;
  for (const item of [2, 3]) add(store, item);
  expect([await store.saved(), store.isSaved]).toEqual([false, false]);
  expect(browser.notices).toEqual(["It is full, so the last change to your list is not saved."]);
  store.update((all) => all.slice(1));
  await store.saved();
  expect(partsIn([...browser.rows.values()])).toEqual(["[]"]);
  browser.isFull = false;
  add(store, 4);
  expect(await store.saved()).toBe(true);
  expect(partsIn([...browser.rows.values()])).toEqual(partsOf([2, 3, 4]));
});

test("while the storage stays full, each page says so and hands on one journal", async () => {
  browser.isFull = true;
  add(await inNewTab(), "waiting");
  await inNewTab();
  expect((await inNewTab()).value).toEqual(["waiting"]);
  expect(Object.keys(browser.local)).toHaveLength(1);
  expect(browser.notices.at(-1)).toContain("earlier work is still not saved");
});

test("a page that could not read the work says so, and writes nothing over it", async () => {
  (await inNewTab()).update(() => "precious");
  const blind = await inNewTab(undefined, { read: () => Promise.reject(new Error("Lost.")) });
  blind.update(() => "new");
  expect(await blind.saved()).toBe(false);
  expect(browser.notices[0]).toContain("could not be read");
  expect((await inNewTab()).value).toBe("precious");
});

test("no damaged value is lost, not even to the next one", async () => {
  for (const text of ["{ oops", "{ again"]) {
    browser.put(KEY, text);
    expect((await inNewTab()).value).toEqual([]);
  }
  expect(Object.values(await (await browser.openTab()).all())).toEqual(["{ oops", "{ again"]);
});

test("a damaged item takes no other with it", async () => {
  browser.put(KEY, '["a",null,"b"]');
  const store = await inNewTab((items) => items.map((item) => item.toUpperCase()));
  expect(store.value).toEqual(["A", "B"]);
  expect(browser.notices).toEqual([expect.stringContaining("A part of your list is damaged")]);
  const all = await (await browser.openTab()).all();
  expect(all).toEqual({ [KEY]: '["a","b"]', [`${KEY}:damaged`]: "[null]" });
});

test.each([released("browser-storage.json"), released("90c797c/backup.json").storage])(
  "every key of release %# moves over, and leaves localStorage only when it is saved",
  async (keys) => {
    Object.assign(browser.local, keys);
    browser.isFull = true;
    expect(await (await browser.openTab()).all()).toEqual(keys);
    expect(browser.local).toMatchObject(keys);
    browser.isFull = false;
    await browser.openTab();
    expect(Object.keys(browser.local)).toEqual([]);
    expect(await (await browser.openTab()).all()).toEqual(keys);
  },
);

test("what a tab of an earlier release saves afterwards is set aside", async () => {
  (await inNewTab()).update(() => "new");
  browser.local[KEY] = '"old"';
  expect((await inNewTab()).value).toBe("new");
  expect(await displacedIn(await browser.openTab())).toEqual(['"old"']);
});

test.each([
  ["/secret/inspect?live", "/inspect"],
  ["/secret/notebook/debugger?served", "/notebook/debugger"],
  ["/course/notebook/play", "/course/notebook/play"],
])("drafts know the page %s as %s", (address, path) => {
  vi.stubGlobal("location", new URL(address, "http://127.0.0.1"));
  expect(pathOfPage()).toBe(path);
});
