import { afterEach, beforeEach, vi } from "vitest";
import * as notice from "../../src/ui/notice.js";
import { idOf, partsOfText } from "../../src/ui/storage/rows.js";
import * as storage from "../../src/ui/storage/stored-work.js";

/**
 * Gives each test an empty storage, which all its stores share. After `await openTab()`, new stores are
 * those of another tab, which hears of the others' changes only at `deliver()`. The database is `rows`,
 * `localStorage` is `local`, and what a page would tell its reader is in `notices`.
 */
export function useStorage() {
  let work, channels, messages;
  const database = {
    name: "test",
    adopts: () => true,
    read: async () => [...browser.rows.values()],
    async write(rows) {
      if (browser.hangs) await new Promise(() => {});
      if (browser.isFull && rows.some(({ text }) => text)) throw new Error("It is full");
      const isNews = (row) => row.time >= (browser.rows.get(idOf(row))?.time ?? 0);
      for (const row of rows.filter(isNews)) browser.rows.set(idOf(row), row);
    },
  };
  const browser = {
    put: (key, text) => work.set(key, partsOfText(text)),
    settled: () => new Promise((resolve) => setImmediate(resolve)),
    async openTab(backend = {}) {
      await browser.settled();
      work = new storage.StoredWork();
      await work.open({ ...database, ...backend });
      await browser.settled();
      return work;
    },
    async deliver() {
      await browser.settled();
      for (const send of messages.splice(0)) send();
    },
  };
  class Channel {
    constructor() {
      channels.push(this);
    }
    postMessage(data) {
      for (const other of channels.filter((each) => each !== this)) {
        messages.push(() => other.onmessage({ data: structuredClone(data) }));
      }
    }
  }
  const methods = {
    getItem: (key) => browser.local[key] ?? null,
    setItem: (key, text) => (browser.local[key] = text),
    removeItem: (key) => Reflect.deleteProperty(browser.local, key),
  };
  beforeEach(async () => {
    [channels, messages] = [[], []];
    Object.assign(browser, { rows: new Map(), local: Object.create(methods), notices: [] });
    Object.assign(browser, { isFull: false, hangs: false });
    vi.spyOn(notice, "notify").mockImplementation((message) => browser.notices.push(message));
    vi.spyOn(storage, "storedWork").mockImplementation(() => work);
    vi.stubGlobal("localStorage", browser.local);
    vi.stubGlobal("BroadcastChannel", Channel);
    for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, () => {});
    await browser.openTab();
  });
  afterEach(async () => {
    await browser.settled();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  return browser;
}
