import { expect, test } from "vitest";
import { customViewStore, earlierViews } from "../../src/inspector/ui/tools/custom-view-store.js";
import { isTabTaken, replaceCustomView } from "../../src/inspector/ui/tools/custom-view-store.js";
import { SetAside } from "../../src/ui/storage/set-aside.js";
import { Store } from "../../src/ui/storage/store.js";
import { useStorage } from "../support/browser-storage.js";

const browser = useStorage();
const listOf = (options) => new SetAside({ name: "a", read: String, restore() {}, ...options });
const open = () => new Store({ name: "a", version: 1, initial: [], read: (data) => data });
const workIn = (list) => list.entries.map(({ work }) => work);

test("a store writes only a change, and starts from the newest value of any tab", () => {
  const [one, other] = [open(), open()];
  one.update(() => []);
  expect(browser.items.size).toBe(0);
  one.update((all) => [...all, 1]);
  other.update((all) => [...all, 2]);
  expect(open().value).toEqual([1, 2]);
});

test("a tab that met a full storage catches up later, but never over another tab's work", () => {
  const [one, other] = [open(), open()];
  const add = (store, item, isFull = false) => {
    browser.isFull = isFull;
    store.update((all) => [...all, item]);
  };
  add(one, 1, true);
  add(one, 2);
  expect(open().value).toEqual([1, 2]);

  add(one, 3, true);
  add(other, 4);
  add(one, 5);
  expect(open().value).toEqual([1, 2, 4]);
  expect(one.value).toEqual([1, 2, 3, 5]);
  expect(browser.notices.at(-1)).toContain("Another tab has saved");
});

test("work stored in format 1 is brought back after a reload, once", () => {
  browser.items.set("boardglass:set-aside:a:v1", '[{"label":"Old","time":0,"work":"old"}]');
  listOf().add("New", "new");
  const restored = [];
  const list = listOf({ restore: (work) => restored.push(work) });
  list.bringBack(list.entries[1]);
  expect([restored, workIn(listOf())]).toEqual([["old"], ["new"]]);
});

test("the list is bounded, but versions of one thing push no other out, and the newest stays", () => {
  const list = listOf({ kindOf: (work) => work[0] });
  list.add("", "precious");
  for (let version = 0; version < 30; version++) list.add("", `v${version}`);
  expect(workIn(list)).toEqual([
    ...[29, 28, 27, 26, 25, 24, 23, 22].map((n) => `v${n}`),
    "precious",
  ]);
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") list.add("", letter);
  expect(list.entries).toHaveLength(20);
  list.add("", "x".repeat(500_000));
  expect(workIn(list).map(({ length }) => length)).toEqual([500_000]);
});

test("a view that is edited or reset can be brought back, and its title is not free", () => {
  const view = (code) => ({ className: "Token", title: "Mine", code });
  replaceCustomView(undefined, view("first"));
  expect([isTabTaken(view("new")), isTabTaken(view("new"), view("first"))]).toEqual([true, false]);
  replaceCustomView(view("first"), view("second"));
  earlierViews().bringBack(earlierViews().entries[0]);
  expect(customViewStore().value).toEqual([view("first")]);
  replaceCustomView(view("first"), undefined);
  expect(workIn(earlierViews())).toEqual([view("first"), view("second")]);
});
