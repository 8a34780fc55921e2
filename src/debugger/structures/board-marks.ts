// Squares and pieces as marks, wherever a layout puts them.
import { countsOf } from "../../moldable/collections.js";
import { circle, group, label, rect, round } from "../../moldable/drawing.js";
import type { Mark, MarkOptions, Point } from "../../moldable/drawing.js";
import { clip } from "../../moldable/label.js";
import { oneLine, widthOf } from "../../moldable/presenting/as-text.js";
import type { Colour } from "./colours.js";
import type { Piece, Square } from "./squares.js";

/** The height of a square, and its least width. */
export const SIDE = 30;

const LETTER_WIDTH = 8;
/** A board of few columns has room for longer texts. */
const USUAL_WIDTH = 520;
const PIECES_DRAWN = 4;
/** What programs put where nothing stands. It is drawn faintly. */
const VACANT = /^[-0._|·]$/;
/** The tones of special squares. Red and blue, which come first, are left to the pieces. */
const KIND_TONES = [2, 4, 5, 6, 3];

/** Gives what a click on a value opens. */
export type Open = (value: unknown) => unknown;

/** A square with its centre. */
export interface Placed {
  readonly square: Square;
  readonly at: Point;
  readonly key: string;
  /** Where it is, in words. */
  readonly place: string;
}

/** How wide the squares of a board must be. Words may be cut short, but numbers never are. */
export function widthFor(squares: readonly Square[], columns: number): number {
  const room = Math.max(3, Math.floor((USUAL_WIDTH / columns - 6) / LETTER_WIDTH));
  const letters = squares.reduce((most, { text }) => Math.max(most, widthOf(cut(text, room))), 1);
  return Math.max(SIDE, letters * LETTER_WIDTH + 6);
}

/** The squares, and above them the pieces. A piece keeps its key as it moves, and so it glides. */
export function boardMarks(
  placed: readonly Placed[],
  open: Open,
  { width = SIDE, isRound = false } = {},
): Mark[] {
  const places = countsOf(placed.flatMap(({ square }) => square.pieces.map(({ value }) => value)));
  const namesakes = new Map<string, number>();
  const pieces = placed.flatMap(({ square, at, place }) =>
    square.pieces.slice(0, PIECES_DRAWN).map((piece, index) => {
      const count = (namesakes.get(piece.name) ?? 0) + 1;
      namesakes.set(piece.name, count);
      const more = square.pieces.length - PIECES_DRAWN;
      const isLast = more > 0 && index === PIECES_DRAWN - 1;
      // Only the cell's history tells what put it on `board[4][3]`, or gave a player one more square.
      const opensItsCell = piece.value === square.value || places.get(piece.value) !== 1;
      const link = !opensItsCell && {
        name: `${piece.label}, on ${place}`,
        opens: open(piece.value),
      };
      return group(
        spotFor(at, index, square.pieces.length),
        pieceMarks(piece, isLast && more + 1),
        {
          key: count > 1 ? `piece ${piece.name} (${count})` : `piece ${piece.name}`,
          scale: square.pieces.length > 1 ? 0.62 : 1,
          ...link,
        },
      );
    }),
  );
  const kinds = [...new Set(placed.flatMap(({ square }) => square.kind ?? []))].sort();
  const squares = placed.map(({ square, at, key, place }) => {
    const standing = square.pieces.map((piece) => piece.label).filter((it) => it !== square.label);
    const name = `${place}: ${[square.label, ...standing].join(", with ")}`;
    const tone = KIND_TONES[kinds.indexOf(square.kind ?? "") % KIND_TONES.length];
    const marks = squareMarks(square, { width, isRound, tone });
    return group(at, marks, { key, name, opens: open(square.value) });
  });
  return [...squares, ...pieces];
}

function squareMarks(
  square: Square,
  { width, isRound, tone }: { width: number; isRound: boolean; tone?: number },
): Mark[] {
  const { text, kind, isFiller, pieces } = square;
  const colour: Colour | undefined = square.colour ?? (kind ? { tone } : undefined);
  const paint: MarkOptions = colour
    ? { role: "home", tone: colour.tone, colour: colour.colour && `${colour.colour}66` }
    : { role: isFiller ? "area" : "cell" };
  const outline = isRound
    ? circle([0, 0], SIDE / 2 - 1, paint)
    : rect([-width / 2, -SIDE / 2], [width, SIDE], paint);
  const initials = kind?.match(/\p{Lu}/gu)?.join("") ?? "";
  const shown =
    pieces.length > 0 ? "" : cut(text || initials, Math.floor((width - 6) / LETTER_WIDTH));
  // A single letter is mostly a piece, and may fill its square.
  const isVacant = VACANT.test(shown);
  const size = !kind && !isVacant && /^\D$/u.test(shown) ? 19 : 13;
  return [
    outline,
    ...(shown ? [label([0, 0], shown, { size, role: kind || isVacant ? "faint" : "ink" })] : []),
  ];
}

function pieceMarks(piece: Piece, count: number | false): Mark[] {
  const { colour } = piece;
  const text = count ? `+${count}` : abbreviation(piece);
  return [
    circle([0, 0], SIDE / 2 - 2, { role: "piece", ...colour }),
    label([0, 0], text, {
      role: colour.colour ? "on-colour" : "on-piece",
      size: [17, 17, 13, 10][[...text].length] ?? 8,
      weight: 700,
    }),
  ];
}

/** "R2" for RED 2, and "WKn" for Knight WHITE. The whole label is in the tooltip. */
function abbreviation({ words, side }: Piece): string {
  const numbers = words.filter((word) => /^\d+$/.test(word));
  const [other = ""] = words.filter((word) => word !== side && !numbers.includes(word));
  const letters = (word: string, count: number): string => [...word].slice(0, count).join("");
  const initial = letters(side ?? "", 1).toUpperCase();
  if (numbers.length === 1) return (initial || letters(other, 1)) + numbers.join("");
  return initial + (letters(other, 3 - initial.length) || numbers.slice(0, side ? 1 : 2).join("·"));
}

function spotFor([x, y]: Point, index: number, count: number): Point {
  if (count === 1) return [x, y];
  const [right, down] = [index === 1 || index === 2, index === 1 || index === 3];
  return [round(x + (right ? 7 : -7)), round(y + (down ? 7 : -7))];
}

function cut(text: string, letters: number): string {
  return Number.isNaN(Number(text)) ? clip(oneLine(text), letters) : text;
}
