// The debugger's styles as one file. Framework copies a linked stylesheet without what that imports.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SOURCE } from "../site/paths.js";

const PARTS = ["layout", "controls", "panels", "code", "board", "diagram", "captures"];

export default PARTS.map((part) =>
  readFileSync(join(SOURCE, "debugger", "ui", "styles", `${part}.css`), "utf8"),
).join("\n");
