// A data loader: the source code and the classes that the notebook's inspectors can show.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { indexSources } from "../inspector/node/source-index.js";
import type { ClassFacts } from "../moldable/standard-views/class-facts.js";
import { portableModulesIn } from "./bundles/module-manifest.js";
import { SOURCE } from "./paths.js";

const sources = portableModulesIn("moldable", "games", "referee", "course")
  .filter((path) => !/\/(play|cases)\//.test(path))
  .map((path) => [path, readFileSync(join(SOURCE, path), "utf8")]);
const { files, classes } = await indexSources(Object.fromEntries(sources));

/** Where TypeDoc puts the page of an exported class or interface. */
function apiPageOf({ name, file }: ClassFacts): string | undefined {
  const exported = new RegExp(`^export (?:abstract )?(class|interface) ${name}\\b`, "m");
  const keyword = exported.exec(files[file] ?? "")?.[1];
  const module = file.replace(/\.ts$/, "").replaceAll("/", "_");
  return keyword && `api/${keyword === "class" ? "classes" : "interfaces"}/${module}.${name}.html`;
}

export default JSON.stringify({
  files,
  classes: classes.map((each) => ({ ...each, api: apiPageOf(each) })),
});
