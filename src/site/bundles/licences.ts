import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { ROOT } from "../paths.js";

/** Writes the licence of every package that went into a bundle, and of some more, to ship beside it. */
export function writeLicences({ inputs }: Metafile, file: string, more: string[] = []): void {
  const bundled = Object.keys(inputs).flatMap(
    (input) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  const folders = new Set([...bundled, ...more.map((name) => `node_modules/${name}`)]);
  writeFileSync(
    file,
    [...folders]
      .sort()
      .map(noticeOf)
      .join(`\n${"-".repeat(72)}\n\n`),
  );
}

/** Some licences ask that we say where the source is. */
function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(ROOT, folder, name), "utf8");
  const { name, version, license, repository } = JSON.parse(read("package.json"));
  const source = repository ? `Source: ${repository.url ?? repository}\n` : "";
  const licence = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n${source}\n${licence ? read(licence) : ""}`;
}
