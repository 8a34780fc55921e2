// Boards that a program keeps as bare numbers. The shape is our guess, though each value is true.
import { roleOf } from "../labels/field-roles.js";
import { SQUARE } from "../labels/labels.js";
import type { LiveObjects } from "../labels/live-objects.js";
import { drawSheet } from "./grid.js";
import { PIECE } from "./occupants.js";
import { drawTrack, SHORTEST_TRACK } from "./path.js";
import { SquareReader, type Square } from "./squares.js";
import type { Structure } from "./structures.js";

export const [ROWS, TRACK] = ["Rows", "Track"];

const [LONGEST_ROW, LONGEST_TRACK, MOST_PIECES] = [20, 200, 16];
const NUMBER_OF_A_SQUARE = /^(position|pos|progress|square|cell|tile|field|location|place)$/;

/** A flat list of 9, 16, 25 or more plain values, in rows of equal length. */
export function rowsIn(list: unknown, live: LiveObjects): Structure | undefined {
  const { reader } = live;
  const items = reader.isList(list) ? reader.itemsOf(list) : [];
  const side = Math.sqrt(items.length);
  if (!Number.isInteger(side) || side < 3 || side > LONGEST_ROW) return undefined;
  if (items.some((item) => reader.idOf(item) !== undefined)) return undefined;
  return {
    title: ROWS,
    members: items,
    isBoardLike: true,
    isGuess: true,
    draw(open) {
      const squares = new SquareReader(live).read(items);
      const rows = Array.from({ length: side }, () => squares.splice(0, side));
      return drawSheet({ rows, keyOf: (row, column) => `[${row * side + column}]` }, open);
    },
  };
}

/** Players or tokens that each have the number of a square, on a track of such numbers. */
export function trackIn(collection: unknown, live: LiveObjects): Structure | undefined {
  const { reader } = live;
  const items = reader.itemsOf(collection);
  const numberOf = (piece: unknown): number | undefined => {
    const fields = PIECE.test(reader.classOf(piece)) ? [...live.fieldsOf(piece)] : [];
    const [, number] = fields.find(([name]) => NUMBER_OF_A_SQUARE.test(roleOf(name))) ?? [];
    return Number.isInteger(number) ? Number(number) : undefined;
  };
  if (items.length > MOST_PIECES || !items.every((item) => live.isInstance(item))) return undefined;
  const piecesOf = (item: unknown): readonly unknown[] =>
    [[item], ...[...live.fieldsOf(item).values()].map((field) => reader.itemsOf(field))].find(
      (some) =>
        some.length > 0 && some.every((it) => live.isInstance(it) && numberOf(it) !== undefined),
    ) ?? [];
  const pieces = [...new Set(items.flatMap(piecesOf))];
  if (pieces.length < 2 || pieces.length > MOST_PIECES) return undefined;
  const numbers = pieces.map((piece) => numberOf(piece) ?? 0);
  const [least, most] = [Math.min(1, ...numbers), Math.max(1, ...numbers)];
  if (least < -1 || most > LONGEST_TRACK) return undefined;
  return {
    title: TRACK,
    members: pieces,
    isBoardLike: true,
    isGuess: true,
    draw(open) {
      const squares = new SquareReader(live);
      const squareAt = (number: number): Square => ({
        value: undefined,
        label: String(number),
        text: String(number),
        pieces: pieces.filter((_, i) => numbers[i] === number).map((it) => squares.piece(it)),
      });
      const squaresFrom = (start: number, length: number): Square[] =>
        Array.from({ length }, (_, index) => squareAt(start + index));
      const { first, length } = extentOfTrack(most, live);
      return drawTrack(squaresFrom(first, length), squaresFrom(least, first - least), open);
    },
  };
}

/** As many squares as the program has. Without any it grows by fifties, so that it mostly keeps its shape. */
function extentOfTrack(furthest: number, live: LiveObjects): { first: number; length: number } {
  const squares = [...live.byClass].flatMap(([name, all]) => (SQUARE.test(name) ? all : []));
  const { length } = squares;
  if (length >= SHORTEST_TRACK && length <= LONGEST_TRACK) {
    const first = new SquareReader(live).numbersOf(squares)?.includes(0) ? 0 : 1;
    // A winner may stand one past the last square.
    if (furthest <= first + length)
      return { first, length: Math.max(length, furthest + 1 - first) };
  }
  return { first: 1, length: Math.ceil(furthest / 50) * 50 };
}
