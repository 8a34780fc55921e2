// Text is measured from a table, so that a diagram is laid out without loading a font.

/**
 * The widths of Inter's ASCII characters from the space on, in hundredths of the font size. Its 1 is
 * narrow, but counts like any digit, as it is that wide in the fonts that a browser uses instead.
 */
const WIDTHS = [
  29, 29, 47, 64, 65, 99, 65, 30, 37, 37, 51, 67, 29, 46, 29, 37, 64, 62, 61, 62, 65, 60, 63, 57,
  62, 63, 29, 31, 67, 67, 67, 52, 97, 69, 66, 74, 73, 61, 60, 75, 75, 27, 58, 68, 57, 91, 76, 77,
  64, 77, 65, 65, 65, 75, 69, 99, 69, 68, 63, 37, 37, 37, 48, 46, 33, 57, 62, 58, 62, 59, 38, 62,
  60, 25, 25, 55, 25, 88, 60, 60, 62, 62, 38, 53, 33, 60, 57, 82, 55, 57, 56, 43, 34, 43, 67,
];

const BOLD_FACTOR = 1.08;
const FULL_WIDTH =
  /[\p{sc=Han}\p{sc=Hangul}\u1100-\u11ff\u3000-\u30ff\uff00-\uffefЖШЩЮМЫФжшщюмыф—…]/u;

function hundredthsOf(character: string): number {
  const known = WIDTHS[character.charCodeAt(0) - 32];
  if (known !== undefined) return known;
  if (FULL_WIDTH.test(character)) return 100;
  if (/\p{Mn}/u.test(character)) return 0;
  const plain = WIDTHS[character.normalize("NFD").charCodeAt(0) - 32];
  return plain ?? (/\p{Ll}|[«»]/u.test(character) ? 66 : 80);
}

/** The width of a line of text. For other alphabets than English it errs on the wide side. */
export function widthOf(text: string, size: number, isBold = false): number {
  let hundredths = 0;
  for (const character of text) hundredths += hundredthsOf(character);
  return Math.ceil((hundredths * size * (isBold ? BOLD_FACTOR : 1)) / 100);
}

/** Where prose may be broken, from the best kind of place to the worst. */
export const IN_PROSE = [/(?<= )/, /(?<=[\p{sc=Han}\u3000-\u30ff])/u, /(?=\P{M})/u];

/** Breaks a text into lines at the first kind of place that makes them fit. */
export function wrap(
  text: string,
  size: number,
  width: number,
  places: readonly RegExp[],
): string[] {
  const [place, ...worse] = places;
  if (!place || widthOf(text.trimEnd(), size) <= width) return [text];
  const lines: string[] = [];
  for (const piece of text.split(place).flatMap((part) => wrap(part, size, width, worse))) {
    const longer = (lines.at(-1) ?? "") + piece;
    if (lines.length > 0 && widthOf(longer.trimEnd(), size) <= width)
      lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}
