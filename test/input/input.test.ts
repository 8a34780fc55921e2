import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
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

test.each(["Würfel", "Größe", "L’élève déplace son cœur", "„Fuß“ für 5 €"])(
  "%s in a short file is not taken for another code page",
  (words) => {
    const code = `/** ${words} */ class A {}`;
    expect(decodeText(createSinglebyteEncoder("windows-1252")(code))).toBe(code);
  },
);

test.each(["Zoë", "// by Zoë", "// The token of Zoë is on the board, and it moves to the end."])(
  "%s is read in UTF-8 and in Windows-1252",
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
    expect(decodeText(Buffer.from(text, "latin1"))).toBe(text);
  },
);

test("UTF-8 is known by a letter that comes late in a long file", () => {
  const code = `${"int steps;\n".repeat(30_000)}// żółty`;
  expect(decodeText(Buffer.from(code)).slice(-8)).toBe("// żółty");
});

test("a stray byte among many letters of UTF-8 spoils only itself", () => {
  const code = "int zähler;\n".repeat(11);
  const bytes = Buffer.concat([Buffer.from(code), Buffer.from("// \xe4 ", "latin1")]);
  expect(decodeText(bytes)).toBe(`${code}// \uFFFD `);
});

test.each(['{"game":"ludo"}', "int ä;"])("%s is known as UTF-16 without a mark", (text) => {
  expect(decodeText(Buffer.from(text, "utf16le"))).toBe(text);
  expect(decodeText(Buffer.from(text, "utf16le").swap16())).toBe(text);
});

test("a stray byte in marked UTF-8 spoils only itself", () => {
  const bytes = Buffer.concat([
    Buffer.from("\uFEFFWürfel "),
    Buffer.of(0xe4),
    Buffer.from(" fällt"),
  ]);
  expect(decodeText(bytes)).toBe("Würfel \uFFFD fällt");
});

test.each([
  ['{\n  "a": 1,\n}', "not valid JSON at line 3, column 1"],
  [" \n", "it is empty"],
  ["[1,\n]", `(Unexpected token ']' near "[1, ]")`],
  ["roll six", "not valid JSON at line 1, column 1"],
  ['{\r\n "a": tru\r\n}', "at line 2, column 7"],
  ['{\n "a": 1 // one\n}', "at line 2, column 9"],
  ['{\n "a": [1,\n', "at line 3, column 1"],
])("%j is no JSON", (text, message) => expect(() => parseJson(text)).toThrow(message));
