import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";
import { decodeText } from "../../input/decode-text.js";
import { InputError, within } from "../../input/input-error.js";
import { commonFolder } from "../paths.js";
import type { SourceFile } from "./declaration.js";
import type { SourceFilter } from "./source-filter.js";

/** The upper half of code page 850, in which Windows writes names. Its letters include those of 437. */
const DOS_LETTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0";

/** The source files in a zip. The sizes that it lists are checked before anything is unzipped. */
export async function sourcesInZip(
  zipName: string,
  bytes: Uint8Array,
  filter: SourceFilter,
): Promise<SourceFile[]> {
  const refuse = ({ message }: Error): never => {
    throw new InputError(
      `${zipName}: it is not a zip, or is damaged (${message}); zip the folder again`,
    );
  };
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    checkCrc32: true,
    // No file is written, so no name can do harm.
    filenameValidation: "tolerant",
    useWebWorkers: false,
    decodeText: (name, encoding) => (encoding === "cp437" ? inDosLetters(name) : undefined),
  });
  const files = (await zip.getEntries().catch(refuse)).flatMap((entry) =>
    entry.directory ? [] : { entry, path: entry.filename.replaceAll("\\", "/").normalize() },
  );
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
  for (const { entry, path } of wanted) {
    const text = decodeText(await entry.getData(new Uint8ArrayWriter()).catch(refuse));
    if (filter.keeps(path, text)) sources.push({ path: `${zipName}/${path}`, text });
  }
  return sources;
}

function inDosLetters(name: Uint8Array): string {
  return Array.from(name, (byte) => DOS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}
