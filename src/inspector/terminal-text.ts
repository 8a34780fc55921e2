// Text as a terminal lays it out: in columns, and in the colours that its codes ask for.
import Anser from "anser";
import { widthOf } from "../moldable/presenting/as-text.js";
import { colouringOf, type Colouring } from "./terminal-colours.js";

const TAB_WIDTH = 8;

/** Every fixed-width font has these one column wide: Latin letters, box drawing and blocks. */
const REGULAR = /^[ -~\u00a0-\u017f\u2500-\u2590]*$/;

/** The signs that a terminal draws as emoji only because of what they are joined with. */
const JOINED_EMOJI = /\ufe0f|\p{Emoji_Presentation}/u;

const graphemes = new Intl.Segmenter();

/** Neighbouring characters of a line that look alike. */
export interface TextRun {
  readonly text: string;
  readonly column: number;
  readonly width: number;
  readonly colouring: Colouring;
  /** Which of the texts it comes from. */
  readonly piece: number;
  /** False for one character, such as an emoji, that a font may draw wider than its columns. */
  readonly isRegular: boolean;
  readonly isChanged?: boolean;
}

/** The lines of some texts that were printed one after the other. */
export function terminalLines(pieces: readonly string[], earlier?: readonly string[]): TextRun[][] {
  const lines = charactersOf(pieces);
  return (earlier ? withChanges(lines, charactersOf(earlier)) : lines).map(joined);
}

/** How many columns the longest of some lines takes. */
export function columnsOf(lines: readonly (readonly TextRun[])[]): number {
  return lines.reduce((most, line) => Math.max(most, endOf(line)), 0);
}

/** A text without its colour codes. */
export function withoutCodes(text: string): string {
  return Anser.ansiToText(text);
}

function charactersOf(pieces: readonly string[]): TextRun[][] {
  const lines: TextRun[][] = [];
  let line: TextRun[] = [];
  // A colour lasts beyond the piece that sets it, so the codes are read in the whole text.
  let [piece, left] = [-1, 0];
  for (const entry of Anser.ansiToJson(pieces.join(""))) {
    const colouring = colouringOf(entry);
    for (const text of split(entry.content)) {
      while (left <= 0 && piece < pieces.length - 1)
        left += withoutCodes(pieces[++piece] ?? "").length;
      left -= text.length;
      const column = endOf(line);
      const place = { column, colouring, piece };
      if (text.endsWith("\n")) lines.push(line);
      if (/[\r\n]/.test(text)) line = [];
      else if (text === "\t") {
        const width = TAB_WIDTH - (column % TAB_WIDTH);
        line.push({ ...place, text: " ".repeat(width), width, isRegular: true });
      } else if (!/\p{Cc}/u.test(text)) {
        const isRegular = REGULAR.test(text);
        const width = isRegular ? 1 : JOINED_EMOJI.test(text) ? 2 : widthOf(text);
        line.push({ ...place, text, width, isRegular });
      }
    }
  }
  return line.length > 0 ? [...lines, line] : lines;
}

/** The characters as a reader counts them. Plain text is spared the slow way. */
function split(text: string): Iterable<string> {
  if (REGULAR.test(text.replace(/[\n\t]/g, ""))) return text;
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function endOf(line: readonly TextRun[]): number {
  const last = line.at(-1);
  return last ? last.column + last.width : 0;
}

/** Marks what differs in the lines that are mostly as they were. A new message is no change. */
function withChanges(lines: TextRun[][], earlier: TextRun[][]): TextRun[][] {
  const shift = shiftBetween(lines.map(textOf), earlier.map(textOf));
  return lines.map((line, index) => {
    const before = new Map(earlier[index + shift]?.map((each) => [each.column, lookOf(each)]));
    const differs = (each: TextRun): boolean => before.get(each.column) !== lookOf(each);
    if (before.size === 0 || line.filter(differs).length > line.length / 2) return line;
    return line.map((each) => (differs(each) ? { ...each, isChanged: true } : each));
  });
}

/** A board moves up and down with the number of messages above it. This finds by how much. */
function shiftBetween(lines: readonly string[], earlier: readonly string[]): number {
  const likeness = (shift: number): number =>
    lines.reduce(
      (sum, line, index) => sum + (line === earlier[index + shift] ? line.length : 0),
      0,
    );
  const shifts = [earlier.length - lines.length, 0, 1, -1, 2, -2, 3, -3, 4, -4];
  return shifts.reduce((best, shift) => (likeness(shift) > likeness(best) ? shift : best));
}

function textOf(line: readonly TextRun[]): string {
  return line.map(({ text }) => text).join("");
}

function lookOf({ text, colouring }: TextRun): string {
  return `${text} ${colouring.ground} ${text.trim() && colouring.onLight}`;
}

function joined(characters: readonly TextRun[]): TextRun[] {
  const runs: TextRun[] = [];
  for (const next of characters) {
    const last = runs.at(-1);
    const isAlike =
      last?.isRegular &&
      next.isRegular &&
      (["colouring", "piece", "isChanged"] as const).every((key) => last[key] === next[key]);
    if (!isAlike) runs.push(next);
    else
      runs[runs.length - 1] = {
        ...last,
        text: last.text + next.text,
        width: last.width + next.width,
      };
  }
  return runs;
}
