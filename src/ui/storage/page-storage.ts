import type { Backend } from "./backend.js";
import { database } from "./database.js";
import { storedWork } from "./stored-work.js";

let backend: Promise<Backend> | undefined;

/** Reads the stored work. The build makes a page's cells wait for this, so that stores answer at once. */
export async function openStorage(): Promise<void> {
  return storedWork().open(await (backend ??= backendOfPage()));
}

/** What stored work knows this page by. A command's secret, which is new in every run, is left out. */
export function pathOfPage(): string {
  return isOfCommand() ? location.pathname.replace(/^\/[^/]*/, "") : location.pathname;
}

async function backendOfPage(): Promise<Backend> {
  return isOfCommand() ? (await import("./project.js")).projectBackend() : database;
}

/** The pages of `debug`, `inspect` and `tap` keep work with the command's project. */
function isOfCommand(): boolean {
  const query = new URLSearchParams(location.search);
  return query.has("served") || query.has("live");
}
