// A C++ string is kept as a text that has a character for each byte, so that indexes and lengths agree.

export function charactersOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function bytesOf(characters: string): Uint8Array {
  return Uint8Array.from(characters, (each) => each.charCodeAt(0));
}

/** Such a text, read as the UTF-8 that it mostly is. */
export function decoded(bytes: string): string {
  if (!/[\x80-\xff]/.test(bytes)) return bytes;
  return new TextDecoder().decode(bytesOf(bytes));
}

/** The other way round. */
export function encoded(text: string): string {
  return charactersOf(new TextEncoder().encode(text));
}
