/** What the console of Windows shows for the bytes from 128 on: code page 437. */
const UPPER_HALF =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** Programs for Windows draw boards with bytes such as `char(219)`, which are not UTF-8. */
export class CodePage {
  private isInUse = false;
  /** What may be the beginning of a character in UTF-8, as a program may print that byte by byte. */
  private held: Uint8Array = new Uint8Array();

  toUtf8(printed: Uint8Array): Uint8Array {
    if (this.held.length === 0 && printed.every((byte) => byte < 128)) return printed;
    const bytes = new Uint8Array([...this.held, ...printed]);
    const text = this.asUtf8(bytes);
    this.isInUse ||= text === undefined;
    const result = new TextEncoder().encode(
      text ??
        Array.from(bytes, (byte) => UPPER_HALF[byte - 128] ?? String.fromCharCode(byte)).join(""),
    );
    this.held = bytes.subarray(text === undefined ? bytes.length : result.length);
    return result;
  }

  private asUtf8(bytes: Uint8Array): string | undefined {
    try {
      const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
      return decoder.decode(bytes, { stream: !this.isInUse });
    } catch {
      return undefined;
    }
  }
}
