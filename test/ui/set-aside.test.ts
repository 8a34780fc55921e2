import { expect, test } from "vitest";
import { customViewStore, earlierViews } from "../../src/inspector/ui/tools/custom-view-store.js";
import { isTabTaken, replaceCustomView } from "../../src/inspector/ui/tools/custom-view-store.js";
import { SetAside } from "../../src/ui/storage/set-aside.js";
import { useStorage } from "../support/browser-storage.js";

const browser = useStorage();
const listOf = (options) => new SetAside({ name: "a", read: String, restore() {}, ...options });
const workIn = (list) => list.entries.map(({ work }) => work);

test("work stored in format 1 is brought back after a reload, once", () => {
  browser.put("boardglass:set-aside:a:v1", '[{"label":"Old","time":0,"work":"old"}]');
  listOf().add("New", "new");
  const restored = [];
  const list = listOf({ restore: (work) => restored.push(work) });
  list.bringBack(list.entries[1]);
  expect([restored, workIn(listOf())]).toEqual([["old"], ["new"]]);
});

test("nothing leaves a list until it is deleted, and deleting can be undone", () => {
  const list = listOf();
  const all = ["x".repeat(500_000), ...Array.from({ length: 300 }, (_, n) => `v${n}`)];
  for (const work of all) list.add("", work);
  expect(workIn(listOf())).toEqual(all.toReversed());
  const undo = list.delete(list.entries.slice(0, 299));
  expect(workIn(listOf())).toEqual(["v0", all[0]]);
  undo();
  expect(workIn(listOf())).toEqual(all.toReversed());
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
