import type { Backend } from "./backend.js";
import { database } from "./database.js";
import { storedWork } from "./stored-work.js";

let backend: Promise<Backend> | undefined;

/** Reads the stored work. The build makes a page's cells wait for this, so that stores answer at once. */
export async function openStorage(): Promise<void> {
  return storedWork().open(await (backend ??= backendOfPage()));
}

/** The pages of `debug`, `inspect` and `tap` keep work with the command's project. */
async function backendOfPage(): Promise<Backend> {
  const query = new URLSearchParams(location.search);
  if (!query.has("served") && !query.has("live")) return database;
  const { projectBackend } = await import("./project.js");
  return projectBackend();
}
