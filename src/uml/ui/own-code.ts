// The reader's own code, as it arrives by drop, file chooser or paste. None of it leaves the browser.
import type { SourceFile } from "../reading/declaration.js";
import { languageOf } from "../reading/languages.js";
import {
  checkZipSize,
  isCode,
  reasonAgainstFolder,
  SourceFilter,
} from "../reading/source-filter.js";

/** Some code to draw. */
export interface OwnCode {
  readonly name: string;
  readonly sources: readonly SourceFile[];
  /** What was read. */
  readonly summary: string;
  /** Sentences that name what was left out. */
  readonly omissions: readonly string[];
  /** Reads its tests, which are not drawn. */
  tests?(): Promise<SourceFile[]>;
}

interface GivenFile {
  /** It begins with the folder that the reader chose, if they chose one. */
  readonly path: string;
  readonly file: File;
}

/** The code in files or in a folder from a file chooser. */
export function fromChooser(files: readonly File[]): Promise<OwnCode> {
  const given = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return withTests(given, new SourceFilter());
}

/** The code in whatever was dropped: folders, zips and files. */
export async function fromDrop({ items, files }: DataTransfer): Promise<OwnCode> {
  const entries = [...items]
    .map((item) => item.webkitGetAsEntry())
    .filter((entry) => entry !== null);
  if (entries.length === 0) return fromChooser([...files]);
  const filter = new SourceFilter();
  const found = await Promise.all(entries.map((entry) => filesIn(entry, filter)));
  return withTests(found.flat(), filter);
}

/** Pasted code. Without an ending for its language, that is guessed. */
export async function fromText(text: string, ending: string): Promise<OwnCode> {
  const path = `pasted.${ending || guessEnding(text)}`;
  const filter = new SourceFilter();
  filter.take(path, text.length);
  return { name: "Pasted code", sources: [{ path, text }], summary: String(filter), omissions: [] };
}

const SIGNS_OF = {
  cpp: /^\s*(#\s*(include|pragma|ifndef)|(public|private|protected)\s*:\s*$|struct\s+\w+\s*[:{])|\w::\w+\s*<|\bpublic:/m,
  java: /^\s*(package|import)\s+[\w.*]+;|\b(public|final)\s+(class|interface|enum|record)\b|[{;\n]\s*((private|public|protected|static|final)\s+)*(void|int|boolean|double|[A-Z][\w<>[\], ]*)\s+\w+\s*[;=(]/m,
  script: /^\s*(export\s|import\s.*["'])|\bconstructor\s*\(/m,
  annotation: /[\w)]\??: *(string|number|boolean|void|[A-Z])/,
};

function guessEnding(text: string): string {
  if (SIGNS_OF.cpp.test(text)) return "cpp";
  if (SIGNS_OF.script.test(text) && /\w\??: *[A-Za-z]/.test(text)) return "ts";
  if (SIGNS_OF.java.test(text)) return "java";
  return /\bthis\.\w+\s*=/.test(text) && !SIGNS_OF.annotation.test(text) ? "js" : "ts";
}

async function filesIn(entry: FileSystemEntry, filter: SourceFilter): Promise<GivenFile[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    if (path.includes("/") && !isCode(path)) return [];
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path, file }];
  }
  const reason = path.includes("/") ? reasonAgainstFolder(inside(path)) : undefined;
  if (reason !== "tests" && filter.leavesOut(inside(path), reason)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: GivenFile[][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.map((inner) => filesIn(inner, filter)))));
  }
}

/** A path without the folder that was chosen, which may have any name. */
function inside(path: string): string {
  return path.slice(path.indexOf("/") + 1);
}

async function withTests(files: readonly GivenFile[], filter: SourceFilter): Promise<OwnCode> {
  const code = await read(files, filter);
  const drawn = new Set(code.sources.map(({ path }) => path));
  const tests = async (): Promise<SourceFile[]> =>
    (await read(files, new SourceFilter(true))).sources.filter(({ path }) => !drawn.has(path));
  return { ...code, tests };
}

async function read(files: readonly GivenFile[], filter: SourceFilter): Promise<OwnCode> {
  const paths = new Set(files.map(({ path }) => inside(path)));
  const isWanted = ({ path }: GivenFile): boolean =>
    path.includes("/")
      ? filter.wants(inside(path), (other) => paths.has(other))
      : !!languageOf(path);
  const wanted = files.filter(isWanted);
  const zips = files.filter(({ path }) => /^[^/]*\.zip$/i.test(path));
  for (const { path, file } of wanted) filter.take(path, file.size);
  for (const { path, file } of zips) checkZipSize(path, file.size);

  const { decodeText } = await import("../../input/decode-text.js");
  const sourcesIn = async ({ path, file }: GivenFile): Promise<SourceFile[]> => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!languageOf(path))
      return (await import("../reading/zip.js")).sourcesInZip(path, bytes, filter);
    const text = decodeText(bytes);
    return !path.includes("/") || filter.keeps(path, text)
      ? [{ path: path.normalize(), text }]
      : [];
  };
  const sources = await Promise.all([...wanted, ...zips].map(sourcesIn));
  const name = files[0]?.path.replace(/\/.*|\.zip$/i, "") ?? "The folder";
  return { name, sources: sources.flat(), summary: String(filter), omissions: filter.omissions() };
}
