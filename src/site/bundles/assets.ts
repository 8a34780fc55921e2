import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheNameOf } from "./libraries.js";
import { LIB, SITE } from "../paths.js";

/** An installed Boardglass lacks the packages of its fonts and grammars, so it uses the site's. */
export function pointAssetsAtSite(): void {
  const file = join(LIB, "uml", "assets.js");
  const text = readFileSync(file, "utf8").replace(/(?<=resolve\(")[^"]+/g, (specifier) => {
    const path = `_node/${cacheNameOf(specifier)}`;
    if (!existsSync(join(SITE, path))) throw new Error(`The site lacks ${path}.`);
    return `../../site/${path}`;
  });
  writeFileSync(file, text);
}
