/** The text in a file, however an editor saved it: UTF-8 or UTF-16, marked or not, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(guessEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

function guessEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Code and data begin with an ASCII character, which has a zero byte only in UTF-16.
  if (first && second === 0) return "utf-16le";
  return first === 0 && second ? "utf-16be" : "utf-8";
}

function decodeWindows1252(bytes: Uint8Array): string {
  // Unless it streams, Node 20 takes this encoding for Latin-1 and loses "€" and curly quotes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
