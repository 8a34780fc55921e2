import { KEY_PREFIX, type Row } from "./rows.js";

/** Where rows last: in the browser's database, or on disk with a command's project. */
export interface Backend {
  /** Tells it from every other that a page of this address may have. */
  readonly name: string;
  /** Whether pages of other addresses share it, which can neither tell us of changes nor read our journal. */
  readonly isRemote: boolean;
  /** Whether it takes over a key that a release kept in `localStorage`. */
  adopts(key: string): boolean;
  /** Has the latest version of each row, and may have older ones. */
  read(group: string): Promise<Row[]>;
  /** Replaces no later version. Fails with the cause, as the start of a sentence for the reader. */
  write(rows: readonly Row[]): Promise<void>;
}

/** The group of the keys that every page reads before it starts. */
export const COMMON = "common";

/** These may hold many megabytes, so each is a group that only the pages with its store read. */
export const BULKY_KEYS = ["captures", "set-aside:captures", "diagram-projects"].map(
  (name) => `${KEY_PREFIX}${name}:v1`,
);

/** How long a deleted item's row is kept. Every older version has arrived long before. */
export const DELETED_MILLISECONDS = 10 * 60_000;

/** The keys of a group are read together. */
export function groupOf(key: string): string {
  return BULKY_KEYS.includes(key) ? key : COMMON;
}

/** Whether a row is of an item, and so old that a backend drops it if it is deleted. */
export function isSettled({ position, time }: Row): boolean {
  return position !== undefined && time < Date.now() - DELETED_MILLISECONDS;
}
