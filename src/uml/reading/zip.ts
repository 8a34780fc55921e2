import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, type FileEntry } from "@zip.js/zip.js";
import { decodeText } from "../../input/decode-text.js";
import { InputError, within } from "../../input/input-error.js";
import { commonFolder } from "../paths.js";
import type { SourceFile } from "./declaration.js";
import type { SourceFilter } from "./source-filter.js";

/** The upper half of code page 850, in which Windows writes names. Its letters include those of 437. */
const DOS_LETTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0";

/** A file in a zip, which is unzipped only when it is read. */
export interface ZippedFile {
  readonly path: string;
  readonly entry: FileEntry;
  read(): Promise<Uint8Array>;
}

/** The files in a zip. A name may be anything, so whoever writes one to a disk must check it. */
export async function filesInZip(zipName: string, bytes: Uint8Array): Promise<ZippedFile[]> {
  const refuse = ({ message }: Error): never => {
    throw new InputError(
      `${zipName}: it is not a zip, or is damaged (${message}); zip the folder again`,
    );
  };
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    checkCrc32: true,
    filenameValidation: "tolerant",
    useWebWorkers: false,
    decodeText: (name, encoding) => (encoding === "cp437" ? inDosLetters(name) : undefined),
  });
  return (await zip.getEntries().catch(refuse)).flatMap((entry) => {
    if (entry.directory) return [];
    const path = entry.filename.replaceAll("\\", "/").normalize();
    return { path, entry, read: () => entry.getData(new Uint8ArrayWriter()).catch(refuse) };
  });
}

/** The source files in a zip. The sizes that it lists are checked before anything is unzipped. */
export async function sourcesInZip(
  zipName: string,
  bytes: Uint8Array,
  filter: SourceFilter,
): Promise<SourceFile[]> {
  const files = await filesInZip(zipName, bytes);
  const paths = new Set(files.map(({ path }) => path));
  // The folder that was zipped may have any name, even "test".
  const top = commonFolder([...paths].filter((path) => !/^__MACOSX\/|\/$/.test(path)));
  const wanted = files.filter(
    ({ path }) =>
      path.startsWith(top) &&
      filter.wants(path.slice(top.length), (other) => paths.has(top + other)),
  );
  const inner = [...paths].find((path) => path.startsWith(top) && /\.zip$/i.test(path));
  within(zipName, () => {
    if (inner && wanted.length === 0)
      throw new InputError(
        `it holds no source file, but another zip, ${inner}; unzip it, and use that`,
      );
    if (wanted.some(({ entry }) => entry.encrypted))
      throw new InputError("it is encrypted; unzip it with its password, and use the folder");
    for (const { entry, path } of wanted) filter.take(path, entry.uncompressedSize);
  });

  const sources: SourceFile[] = [];
  for (const { path, read } of wanted) {
    const text = decodeText(await read());
    if (filter.keeps(path, text)) sources.push({ path: `${zipName}/${path}`, text });
  }
  return sources;
}

function inDosLetters(name: Uint8Array): string {
  return Array.from(name, (byte) => DOS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}
