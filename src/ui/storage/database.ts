import { createStore, promisifyRequest } from "idb-keyval";
import { groupOf, isSettled, type Backend } from "./backend.js";
import { idOf, type Row } from "./rows.js";

const withRows = createStore("boardglass", "rows-v1");

/** With its time in the key, a version that is written late cannot take the place of a newer one. */
const keyOf = (row: Row, time = row.time): IDBValidKey => [groupOf(row.key), idOf(row), time];
const versionsUpTo = (row: Row): IDBKeyRange => IDBKeyRange.bound(keyOf(row, 0), keyOf(row));

/** The browser's IndexedDB. */
export const database: Backend = {
  name: "browser",
  isRemote: false,
  adopts: () => true,

  async read(group) {
    const range = IDBKeyRange.bound([group], [group, []]);
    const rows = await withRows("readonly", (all) => promisifyRequest<Row[]>(all.getAll(range)));
    const expired = rows.filter((row) => row.text === undefined && isSettled(row));
    if (expired.length > 0) {
      // If this fails, the next page tries again.
      transact((all) => expired.forEach((row) => all.delete(versionsUpTo(row)))).catch(() => {});
    }
    return rows;
  },

  async write(rows) {
    const replaceOlder = (all: IDBObjectStore): void => {
      for (const row of rows) {
        all.delete(versionsUpTo(row));
        all.put(row, keyOf(row));
      }
    };
    await transact(replaceOlder).catch(() => {
      throw new Error("This browser's storage is full or blocked");
    });
    void askToPersist();
  },
};

function transact(work: (rows: IDBObjectStore) => void): Promise<unknown> {
  return withRows("readwrite", (rows) => {
    work(rows);
    // Otherwise the browser waits for this tab's next word, and a tab that closes has none.
    rows.transaction.commit();
    return promisifyRequest(rows.transaction);
  });
}

let persistence: Promise<boolean> | undefined;

/** Asks the browser, once a page, not to clear the storage of its own accord. Tells its answer. */
export function askToPersist(): Promise<boolean> {
  // A page that is served without HTTPS has nobody to ask.
  const request = async (): Promise<boolean> => navigator.storage.persist();
  return (persistence ??= request().catch(() => false));
}
