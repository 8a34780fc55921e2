import { createStore, promisifyRequest } from "idb-keyval";
import { groupOf, isSettled, type Backend } from "./backend.js";
import { idOf, type Row } from "./rows.js";

const withRows = createStore("boardglass", "rows-v1");
const keyOf = (row: Row): IDBValidKey => [groupOf(row.key), idOf(row)];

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
      transact((all) => expired.forEach((row) => all.delete(keyOf(row)))).catch(() => {});
    }
    return rows;
  },

  async write(rows) {
    await transact((all) => rows.forEach((row) => all.put(row, keyOf(row)))).catch(() => {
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
