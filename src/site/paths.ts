import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of the checkout. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of the pages and of all source code. */
export const SOURCE = join(ROOT, "src");

/** The folder of the built library and commands. */
export const LIB = join(ROOT, "dist", "lib");

/** The folder of the built site. */
export const SITE = join(ROOT, "dist", "site");

/** The site's modules as they were before they were joined into chunks. */
export const UNJOINED = join(ROOT, "dist", "unjoined");

/** The folder in which Framework keeps libraries and the output of data loaders. */
export const CACHE = join(SOURCE, ".observablehq", "cache");

/**
 * It lies among the sources, as Framework resolves imports only there, and not in loaders' output.
 * It is written when a build or the preview starts, so restart the preview after adding a file.
 */
export const MODULE_MANIFEST = join(SOURCE, "inspector", "ui", "site-modules.js");

/** The first page of the API reference. Framework would make a chapter of a file named `.md`. */
export const API_INTRODUCTION = join(SOURCE, "site", "api", "api-introduction.markdown");
