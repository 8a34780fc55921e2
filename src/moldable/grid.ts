import { aligned, oneLine, widthOf } from "./presenting/as-text.js";
import { group, label, rect, type Drawing, type Mark, type Point } from "./drawing.js";
import { listOf } from "./kinds/kind.js";
import { clip, counted, labelOf } from "./label.js";
import { picture, type View } from "./view.js";

/** How a grid shows its items. Rows and columns are counted from 0. */
export interface GridOptions<Item> {
  /** What a cell says. By default, its item's label. */
  text?(item: Item, row: number, column: number): string;
  /** The background of a cell, as any CSS colour. */
  colour?(item: Item, row: number, column: number): string | undefined;
  /** What stands beside a row. By default, its number. */
  rowName?(row: number): string | number;
  /** What stands above a column. By default, its number. */
  columnName?(column: number): string | number;
}

interface GridCell {
  readonly item: unknown;
  readonly text: string;
  readonly colour: string | undefined;
}

/** A grid as far as it is shown. */
interface Sheet {
  readonly cells: readonly (readonly GridCell[])[];
  readonly rowNames: readonly string[];
  readonly columnNames: readonly string[];
  /** Says what was left out, if anything was. */
  readonly note: string;
}

const MAX_SIDE = 100;
const LONGEST_TEXT = 20;
const CELL_HEIGHT = 32;
const LETTER_WIDTH = 8.5;
const MARGIN = 20;

/** A board or a matrix, given as rows of items. A click on a cell opens its item. */
export function grid<Item>(
  title: string,
  rows: () => Iterable<Iterable<Item>>,
  options: GridOptions<Item> = {},
): View {
  return picture(title, () => draw(sheetOf(rows(), options)));
}

function sheetOf<Item>(given: Iterable<Iterable<Item>>, options: GridOptions<Item>): Sheet {
  const { text = usualText, colour, rowName = String, columnName = String } = options;
  const allRows = listOf(given).items;
  // A row may be missing, as in an array of arrays that is still being filled.
  const rows = Array.from(allRows.slice(0, MAX_SIDE), (row) => listOf(row ?? []).items);
  const columnCount = Math.max(0, ...rows.map((row) => row.length));
  const cells = rows.map((items, row) =>
    Array.from(items.slice(0, MAX_SIDE), (item, column) => ({
      item,
      text: oneLine(String(text(item, row, column) ?? "")),
      colour: colour?.(item, row, column),
    })),
  );
  const leftOut = [
    ...(allRows.length > MAX_SIDE ? [counted(allRows.length - MAX_SIDE, "more row")] : []),
    ...(columnCount > MAX_SIDE ? [counted(columnCount - MAX_SIDE, "more column")] : []),
  ];
  return {
    cells,
    rowNames: rows.map((_, row) => String(rowName(row))),
    columnNames: Array.from({ length: Math.min(columnCount, MAX_SIDE) }, (_, column) =>
      String(columnName(column)),
    ),
    note: leftOut.length > 0 ? `… and ${leftOut.join(" and ")}` : "",
  };
}

function usualText(item: unknown): string {
  if (item === null || item === undefined) return "·";
  return typeof item === "string" ? item : labelOf(item);
}

function draw(sheet: Sheet): Drawing {
  const { cells, rowNames, columnNames, note } = sheet;
  const left = widthFor(rowNames);
  const top = note ? 2 * MARGIN : MARGIN;
  const texts = cells.flat().map(({ text }) => text);
  const size: Point = [Math.max(CELL_HEIGHT, widthFor([...columnNames, ...texts])), CELL_HEIGHT];
  const x = (column: number): number => left + column * size[0];
  const y = (row: number): number => top + row * CELL_HEIGHT;
  const caption = (at: Point, text: string): Mark =>
    label(at, clip(text, LONGEST_TEXT), { role: "faint", size: 12 });

  const marks = [
    ...(note ? [label([0, MARGIN / 2], note, { role: "faint", anchor: "start" })] : []),
    ...columnNames.map((name, column) => caption([x(column + 0.5), top - MARGIN / 2], name)),
    ...rowNames.map((name, row) => caption([left / 2, y(row + 0.5)], name)),
    ...cells.flatMap((inRow, row) =>
      inRow.map((cell, column) =>
        group([x(column), y(row)], cellMarks(cell, size), {
          key: `${row},${column}`,
          name: `row ${rowNames[row]}, column ${columnNames[column]}: ${labelOf(cell.item)}`,
          opens: cell.item,
        }),
      ),
    ),
  ];
  const width = Math.max(x(columnNames.length) + 1, note.length * LETTER_WIDTH);
  return { width, height: y(rowNames.length) + 1, marks, text: textOf(sheet) };
}

function cellMarks({ text, colour }: GridCell, [width, height]: Point): Mark[] {
  // A single letter is mostly a piece, and may fill its square.
  const size = [...text].length === 1 ? 20 : 14;
  const role = colour ? "on-colour" : "ink";
  return [
    rect([0, 0], [width, height], { colour }),
    label([width / 2, height / 2], clip(text, LONGEST_TEXT), { role, size }),
  ];
}

function widthFor(texts: readonly string[]): number {
  const letters = Math.max(1, ...texts.map((text) => widthOf(clip(text, LONGEST_TEXT))));
  return Math.ceil(letters * LETTER_WIDTH) + 12;
}

function textOf({ cells, rowNames, columnNames, note }: Sheet): string {
  const rows = cells.map((inRow, row) => [rowNames[row] ?? "", ...inRow.map(({ text }) => text)]);
  return [...aligned([["", ...columnNames], ...rows]), note].join("\n").trimEnd() || "(empty)";
}
