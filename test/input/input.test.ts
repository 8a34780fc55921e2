import { expect, test } from "vitest";
import { decodeText } from "../../src/input/decode-text.js";
import { parseJson } from "../../src/input/json.js";

const TEXT = "café “€”";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16 LE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16 BE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["UTF-16 LE", Buffer.from(TEXT, "utf16le")],
  ["Windows-1252", Buffer.from("caf\xe9 \x93\x80\x94", "latin1")],
])("%s is decoded", (_name, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test.each([
  ['{\n  "a": 1,\n}', "not valid JSON at line 3, column 1"],
  [" \n", "it is empty"],
  ["[1,\n]", `(Unexpected token ']' near "[1, ]")`],
  ["roll six", "not valid JSON"],
])("%j is no JSON", (text, message) => expect(() => parseJson(text)).toThrow(message));
