import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { ROOT } from "./paths.js";

/** Writes the licence of every package that went into a bundle, to be shipped beside it. */
export function writeLicences({ inputs }: Metafile, file: string): void {
  const folders = Object.keys(inputs).flatMap(
    (input) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const read = (name: string): string => readFileSync(join(ROOT, folder, name), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const licence = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${licence ? read(licence) : ""}`;
  });
  writeFileSync(file, texts.join(`\n${"-".repeat(72)}\n\n`));
}
