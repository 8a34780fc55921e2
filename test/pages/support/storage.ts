import { idOf, partsIn, textOf } from "../../../src/ui/storage/rows.js";

/** Every key that the browser has saved for a page's site, with its text. */
export async function storedIn(page) {
  const versions = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("boardglass"));
    const all = await result(database.transaction("rows-v1").objectStore("rows-v1").getAll());
    database.close();
    return all;
  });
  const rows = [...new Map(versions.map((row) => [idOf(row), row])).values()];
  const textAt = (key) => textOf(partsIn(rows.filter((row) => row.key === key)));
  const keys = [...new Set(rows.map(({ key }) => key))];
  return Object.fromEntries(keys.map((key) => [key, textAt(key)]).filter(([, text]) => text));
}
