// Rows of cells: a two-dimensional array, or a list of lists.
import { label, type Drawing, type Point } from "../../moldable/drawing.js";
import { counted } from "../../moldable/label.js";
import { oneLine, widthOf } from "../../moldable/presenting/as-text.js";
import type { LiveObjects } from "../labels/live-objects.js";
import { boardMarks, SIDE, widthFor, type Open, type Placed } from "./board-marks.js";
import { isThere } from "./occupants.js";
import { SquareReader, textOfSquare, type Square } from "./squares.js";
import type { Structure } from "./structures.js";

export const GRID = "Grid";

/** More rows or columns are left out. */
export const MAX_SIDE = 80;
const MARGIN = 20;
/** The lines of text below a grid. */
const NOTE = { size: 10, letterWidth: 5.6, height: 14 };

/** A program may index its array `[x][y]`, and then its columns are drawn as rows. */
const AXES = "1st index ↓, 2nd index →";

/** Squares in rows, of which some may be missing, and the numbers of the first row and column. */
export interface Sheet {
  readonly rows: readonly (readonly (Square | undefined)[])[];
  readonly origin?: Point;
  readonly note?: string;
  /** Whether the rows are the items of a list, so that the squares go by their indexes. */
  readonly isIndexed?: boolean;
  /** By default, the row and the column, such as `1,3`. */
  keyOf?(row: number, column: number): string;
}

/** A list whose items are lists. A row may be missing, as in an array that is still being filled. */
export function gridIn(object: unknown, live: LiveObjects): Structure | undefined {
  const { reader } = live;
  const lists = reader.isList(object) ? reader.itemsOf(object) : [];
  const isRow = (list: unknown): boolean => reader.isList(list);
  if (!lists.some(isRow) || !lists.every((list) => isRow(list) || !isThere(list))) return undefined;
  const rows = lists.slice(0, MAX_SIDE).map((list) => (isRow(list) ? reader.itemsOf(list) : []));
  const columns = Math.max(...rows.map((row) => row.length));
  const shown = rows.map((row) => row.slice(0, MAX_SIDE));
  const leftOut = [
    ...(lists.length > MAX_SIDE ? [counted(lists.length - MAX_SIDE, "more row")] : []),
    ...(columns > MAX_SIDE ? [counted(columns - MAX_SIDE, "more column")] : []),
  ];
  return {
    title: GRID,
    members: shown.flat(),
    isBoardLike: rows.length > 2 && columns > 2 && rows.every((row) => 2 * row.length >= columns),
    draw(open) {
      const squares = new SquareReader(live).read(shown.flat());
      const note = leftOut.length > 0 ? `… and ${leftOut.join(" and ")}` : undefined;
      const sheet = shown.map((row) => squares.splice(0, row.length));
      return drawSheet({ rows: sheet, note, isIndexed: true }, open);
    },
  };
}

/** Draws the rows with their numbers. */
export function drawSheet(
  { rows, origin: [x0, y0] = [0, 0], note, isIndexed, keyOf }: Sheet,
  open: Open,
): Drawing {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const width = widthFor(
    rows.flat().filter((square) => square !== undefined),
    columns,
  );
  const x = (column: number): number => MARGIN + (column + 0.5) * width;
  const y = (row: number): number => MARGIN + (row + 0.5) * SIDE;
  const placed = rows.flatMap((squares, row) =>
    squares.flatMap((square, column): Placed[] => {
      const key = keyOf?.(row, column) ?? `${y0 + row},${x0 + column}`;
      const place = isIndexed ? `[${row}][${column}]` : `row ${y0 + row}, column ${x0 + column}`;
      return square ? [{ square, at: [x(column), y(row)], key, place }] : [];
    }),
  );
  const caption = { role: "faint", size: 12 } as const;
  const bottom = MARGIN + rows.length * SIDE + 2;
  const below = [...(isIndexed ? [AXES] : []), ...(note ? [note] : [])];
  return {
    width:
      MARGIN + Math.max(columns * width + 2, ...below.map((it) => it.length * NOTE.letterWidth)),
    height: bottom + below.length * NOTE.height,
    marks: [
      ...Array.from({ length: columns }, (_, i) => label([x(i), MARGIN / 2], `${x0 + i}`, caption)),
      ...rows.map((_, row) => label([MARGIN / 2 - 1, y(row)], `${y0 + row}`, caption)),
      ...boardMarks(placed, open, { width }),
      ...below.map((line, i) =>
        label([MARGIN, bottom + (i + 0.6) * NOTE.height], line, {
          role: "faint",
          size: NOTE.size,
          anchor: "start",
        }),
      ),
    ],
    text: [...linesOf(rows), ...(note ? [note] : [])].join("\n"),
  };
}

/** A line for each row, with its columns aligned. */
function linesOf(rows: Sheet["rows"]): string[] {
  const texts = rows.map((row) => row.map((it) => (it ? oneLine(textOfSquare(it)) : "·")));
  const widths: number[] = [];
  for (const row of texts)
    for (const [column, text] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, widthOf(text));
  // Where cells have several words, one space would not tell them apart.
  const gap = texts.some((row) => row.some((text) => text.includes(" "))) ? "  " : " ";
  const padded = (text: string, column: number): string =>
    text + " ".repeat((widths[column] ?? 0) - widthOf(text));
  return texts.map((row) => row.map(padded).join(gap).trimEnd() || "(empty)");
}
