// Writes the worked example in docs/walkthrough. With `--check`, fails if it is out of date.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { libraryFromSource } from "../../debugger/node/library.js";
import { filesOf, writeInto } from "../../debugger/node/write-report.js";
import { walkthrough } from "../../debugger/cases/walkthrough.js";
import { CASES } from "../../course/catalogue.js";
import { ROOT } from "../paths.js";

const FOLDER = join(ROOT, "docs", "walkthrough");

/** A checkout may have given a text other line ends. */
function bytesOf(name: string): Buffer {
  const bytes = readFileSync(join(FOLDER, name));
  return name.endsWith(".md") ? Buffer.from(String(bytes).replaceAll("\r\n", "\n")) : bytes;
}

const files = filesOf(walkthrough(CASES, libraryFromSource()));
const present = existsSync(FOLDER)
  ? readdirSync(FOLDER).filter((name) => /\.(md|png)$/.test(name))
  : [];
const stale = [...new Set([...files.keys(), ...present])].filter((name) => {
  const content = files.get(name);
  return !content || !present.includes(name) || !bytesOf(name).equals(content);
});

if (!process.argv.includes("--check")) {
  for (const name of stale) rmSync(join(FOLDER, name), { force: true });
  writeInto(FOLDER, files);
} else if (stale.length > 0) {
  console.error(`docs/walkthrough is out of date: ${stale.join(", ")}`);
  console.error("Run `npm run generate`, and commit what it writes.");
  process.exitCode = 1;
}
