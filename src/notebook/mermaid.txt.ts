// Mermaid, as text for the frame in which a view's diagram is laid out.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const file = createRequire(import.meta.url).resolve("@mermaid-js/tiny/dist/mermaid.tiny.js");

export default readFileSync(file, "utf8");
