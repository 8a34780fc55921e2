import { groupBy } from "../../moldable/collections.js";
import type { LoadAsset } from "../assets.js";
import type { Model } from "../model.js";
import type { Declaration, Reader, SourceFile } from "./declaration.js";
import { languageOf } from "./languages.js";
import { Linker } from "./link.js";

/** A model, and what stood in the way of reading it. */
export interface ReadResult {
  readonly model: Model;
  /** Each names a file and a line. */
  readonly warnings: readonly string[];
}

const noAssets: LoadAsset = (address) => Promise.reject(new Error(`${address} is needed`));

/**
 * Reads source files, in any mix of languages, into one model with every detail. The order of the
 * files makes no difference. Only Java and C++ need `load`, for their grammars.
 */
export async function readModel(
  sources: readonly SourceFile[],
  load = noAssets,
): Promise<ReadResult> {
  const sorted = sources
    .map(withPlainLines)
    .sort((a, b) => Number(!!a.planned) - Number(!!b.planned) || (a.path < b.path ? -1 : 1));
  const found: (readonly Declaration[])[] = [];
  const warnings: string[] = [];
  for (const [language, files] of groupBy(sorted, ({ path }) => languageOf(path))) {
    if (!language) continue;
    const reader = await language.newReader(load);
    reader.prepare?.(files);
    for (const file of files) warnings.push(...readFile(reader, file));
    reader.finish?.();
    found.push(reader.declarations);
  }
  return { model: new Linker(found.flat()).link(), warnings };
}

function withPlainLines(source: SourceFile): SourceFile {
  return { ...source, text: source.text.replace(/\r\n?/g, "\n") };
}

function readFile(reader: Reader, source: SourceFile): string[] {
  try {
    const line = reader.read(source);
    const advice = "what could be read is drawn, so check the classes of this file";
    return line === undefined ? [] : [`${source.path}:${line}: syntax error; ${advice}`];
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return [`${source.path}:1: the code is nested too deeply, so classes may be missing`];
  }
}

/** Firefox throws an error of its own where the other engines throw a RangeError. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
}
