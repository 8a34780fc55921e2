// The fonts and grammars are shipped as single files, so their licences are gathered here.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../site/paths.js";
import { FONT_FILES, PARSER_FILES } from "../uml/assets.js";

const packages = Object.values({ ...FONT_FILES, ...PARSER_FILES }).flatMap(
  (address) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(address)?.[1] ?? [],
);
const texts = [...new Set(packages)].map((name) => {
  const file = name.startsWith("@expo-google-fonts/") ? "LICENSE_FONT" : "LICENSE";
  return `${name}\n\n${readFileSync(join(ROOT, "node_modules", name, file), "utf8")}`;
});
export default texts.join(`\n${"-".repeat(72)}\n\n`);
