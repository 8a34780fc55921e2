import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** Given more to choose from, a detector takes a name in a short file for Polish or Japanese. */
const ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text in a file, however an editor saved it: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: 2 ** 30 });
  // The web spells `utf-16-le` as `utf-16le`.
  return legacyHookDecode(bytes, encoding?.replace("16-", "16"));
}
