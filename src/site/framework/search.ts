// What we add to Framework's search, in the preview and in the built site.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { API_INTRODUCTION, SITE, SOURCE } from "../paths.js";

/** The one page in the sidebar that Framework does not make. */
export const API_REFERENCE = { name: "API reference", path: "/api/" };

/** What search finds beside the chapters. */
export function* furtherSearchResults(): Iterable<{ path: string; title: string; text: string }> {
  const text = readFileSync(API_INTRODUCTION, "utf8").replace(/\W/g, " ");
  yield { path: API_REFERENCE.path, title: API_REFERENCE.name, text };
}

/** Rewrites the search script of the built site. */
export function narrowBuiltSearch(): void {
  const folder = join(SITE, "_observablehq");
  const file = join(folder, readdirSync(folder).find((name) => name.startsWith("search.")) ?? "");
  writeFileSync(file, narrowed(readFileSync(file, "utf8")));
}

/** Answers the preview's request for the search script. */
export async function serveNarrowedSearch(response: ServerResponse): Promise<void> {
  const { getClientPath } = await import("@observablehq/framework/dist/files.js");
  const { rollupClient } = await import("@observablehq/framework/dist/rollup.js");
  const script = await rollupClient(getClientPath("search.js"), SOURCE, "/_observablehq/search.js");
  response.writeHead(200, { "Content-Type": "text/javascript" }).end(narrowed(script));
}

/** Framework finds pages with any of the words, and has no setting to ask for all of them. */
function narrowed(script: string): string {
  const options = /boost: ?\{ ?title:/;
  if (!options.test(script)) throw new Error("Framework's search script has changed.");
  return script.replace(options, 'combineWith:"AND",$&');
}
