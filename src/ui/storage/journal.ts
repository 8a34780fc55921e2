// A backend answers later, and a tab may close before then. Only `localStorage` takes a write at once,
// so each tab notes there the rows that are on their way. The next page to open writes what is left.
import { attempt } from "../../moldable/reflect.js";
import type { Row } from "./rows.js";

/** The rows that one tab has yet to save. */
export class Journal {
  private readonly prefix: string;
  private readonly key: string;

  constructor(backendName: string) {
    this.prefix = `boardglass-journal:v1:${backendName}:`;
    this.key = this.prefix + Math.random().toString(36).slice(2);
  }

  /** Notes these rows in place of the earlier ones. Tells whether there was room. */
  note(rows: readonly Row[]): boolean {
    return attempt(() => {
      if (rows.length === 0) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify(rows));
      return true;
    }, false);
  }

  /** What other tabs have noted. */
  others(): LocalItem[] {
    return localItems(this.prefix);
  }
}

/** A key of `localStorage`, with its text. */
export type LocalItem = readonly [key: string, text: string];

/** The items whose keys begin in some way. Some browsers throw whenever their storage is touched. */
export function localItems(prefix: string): LocalItem[] {
  const all = attempt(() => Object.entries<string>(localStorage), []);
  return all.filter(([key]) => key.startsWith(prefix));
}

/** Removes items, except those that a tab has written again since they were read. */
export function removeLocalItems(items: readonly LocalItem[]): void {
  for (const [key, text] of items) {
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
}
