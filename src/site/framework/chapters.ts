import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { filesIn } from "../fingerprint.js";
import { SOURCE } from "../paths.js";

/** A link in the sidebar. */
export interface Page {
  readonly name: string;
  readonly path: string;
}

/** A heading in the sidebar, with its links. */
export interface Section {
  readonly name: string;
  readonly pages: Page[];
  /** All sections together are taller than a laptop's screen. Framework opens the current one. */
  readonly open: false;
}

/**
 * The sidebar, made from the pages in src/notebook. A page's front matter gives its `title`, its
 * `section`, and its `order` in the whole book. Search also finds its `keywords`, which is the only
 * way for a word with signs in it, such as C++.
 */
export function chapters(): Section[] {
  const pages = filesIn(join(SOURCE, "notebook"))
    .filter((file) => file.endsWith(".md"))
    .map(describePage)
    .sort((a, b) => a.order - b.order);
  return [...new Set(pages.map(({ section }) => section))].map((name) => ({
    name,
    open: false,
    pages: pages.filter(({ section }) => section === name).map(({ page }) => page),
  }));
}

function describePage(file: string): { page: Page; section: string; order: number } {
  const path = relative(SOURCE, file).replaceAll(sep, "/");
  const [, frontMatter = ""] = readFileSync(file, "utf8").split(/^---\r?$/m);
  const read = (key: string): string => {
    const value = new RegExp(`^${key}: *"?(.+?)"?\\s*$`, "m").exec(frontMatter)?.[1];
    if (!value) throw new Error(`src/${path} needs "${key}:" in its front matter.`);
    return value;
  };
  const page = { name: read("title"), path: `/${path.replace(/\.md$/, "")}` };
  return { page, section: read("section"), order: Number(read("order")) };
}
