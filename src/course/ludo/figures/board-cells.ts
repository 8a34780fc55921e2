// Cuts a text board into its cells, whatever its symbols are and however wide it prints a cell.
import { cellOf, cornerSide, turned, type Cell } from "../../../games/ludo/cross.js";
import { Game } from "../../../games/ludo/game.js";
import { course } from "../../../games/ludo/rules.js";
import { InputError } from "../../../input/input-error.js";
import { pastedLines, type PastedLine } from "../../../input/pasted-lines.js";
import { counted } from "../../../moldable/label.js";

const SIZE = course().size;
const ARM = cornerSide(SIZE);

const { board: BOARD, tokens: TOKENS, players: PLAYERS } = new Game();
const STARTS = PLAYERS.map(({ route }) => route.start);
/** The cells of the ring but for the starts, which a board may print in a way of their own. */
const PLAIN_CELLS = BOARD.ring.filter((square) => !STARTS.includes(square)).map(cellOf);
/** So many of those are empty, wherever the tokens stand. */
const ALWAYS_EMPTY = PLAIN_CELLS.length - TOKENS.length;

/** The cells in the four bends of the cross, where a board has a wall if it has any. */
const INNER_CORNERS = [0, 1, 2, 3].map((quarters) => turned([ARM - 1, ARM - 1], quarters, SIZE));

const ROW_RULE = `a row has ${SIZE} cells of one width and nothing beside them, and keeps the spaces at its start`;

/** A line of a frame, such as `+---+---+`. A row of the board never has a corner at both ends. */
const RULER = /^\s*([+┌├└╔╠╚][-=+─-╿]+[+┐┤┘╗╣╝]|[-=─═]{22,})$/;
/** A row as Java's `Arrays.toString` prints it. */
const LIST = /^\s*\[(.*)\]$/;
const BAR = /[|│║]/;
const WIDE = /\p{Emoji_Presentation}|\uFE0F|[\u3000-\u9FFF\uFF01-\uFF60]/u;

/** The text in each cell of a board, without the spaces around it. */
export class BoardCells {
  constructor(
    private readonly rows: readonly (readonly string[])[],
    /** The number of each row's line in the pasted text. */
    private readonly lineNumbers: readonly number[],
  ) {}

  /** The cells of the one board in a text. A text without one is refused with its cause. */
  static in(text: string): BoardCells {
    const lines = pastedLines(text).filter((line) => !RULER.test(line.text));
    if (lines.length < SIZE) {
      const rows = counted(lines.length, "row");
      throw new InputError(`The board has ${SIZE} rows, but this text has ${rows}.`);
    }
    if (lines.length === SIZE) return cut(lines).checked();
    const [board, second] = lines
      .slice(SIZE - 1)
      .map((_, first) => cut(lines.slice(first, first + SIZE)))
      .filter((cells) => cells.emptySquare);
    if (board && !second) return board.checked();
    if (board && second) {
      const [one, other] = [board, second].map(({ lineNumbers }) => lineNumbers[0]);
      throw new InputError(
        `A board could begin at line ${one} or at line ${other}. Paste just one.`,
      );
    }
    throw new InputError(`These ${lines.length} lines hold no board of ${SIZE} rows: ${ROW_RULE}.`);
  }

  /** The symbol that stands on too many squares of the ring to be anything but an empty one. */
  get emptySquare(): string | undefined {
    const symbols = PLAIN_CELLS.map((cell) => this.at(cell));
    const empty = symbols.find((symbol) => occurrences(symbol, symbols) >= ALWAYS_EMPTY);
    // Any short lines would do for a blank ring. Only its starts show where it lies.
    return empty === "" && STARTS.some((start) => !this.at(cellOf(start))) ? undefined : empty;
  }

  /** The text at a cell's place on each of the other three arms. */
  counterpartsOf(cell: Cell): string[] {
    return [1, 2, 3].map((quarters) => this.at(turned(cell, quarters, SIZE)));
  }

  /** The text in a cell. */
  at([row, column]: Cell): string {
    return this.rows[row]?.[column] ?? "";
  }

  /** What is wrong with a cell, as the reader is told it. */
  fault([row, column]: Cell, cause: string): InputError {
    return new InputError(`Line ${this.lineNumbers[row]}, cell ${column + 1}: ${cause}.`);
  }

  /** A row that has slipped sideways leaves a gap in the ring, and must not be read as it lies. */
  private checked(): this {
    const [wall, ...others] = INNER_CORNERS.map((cell) => this.at(cell));
    const offRing = ["", ...(others.every((each) => each === wall) ? [wall] : [])];
    const gap = BOARD.ring
      .map(cellOf)
      .find((cell) => offRing.includes(this.at(cell)) && this.at(cell) !== this.emptySquare);
    if (!gap) return this;
    const found = this.at(gap) ? "a wall" : "a blank";
    throw this.fault(gap, `a square belongs here, but there is ${found}; ${ROW_RULE}`);
  }
}

function cut(lines: readonly PastedLine[]): BoardCells {
  const texts = withoutBars(withoutRowNumbers(lines.map(({ text }) => text)));
  const items = texts.map(
    (text) =>
      LIST.exec(text)?.[1]
        ?.split(",")
        .map((item) => item.trim()) ?? [],
  );
  const words = texts.map((text) => text.trim().split(/ +/));
  const isWhole = (rows: string[][]): boolean => rows.every((row) => row.length === SIZE);
  const rows = [items, words].find(isWhole) ?? cutEvenly(texts.map(columnsOf));
  const lineNumbers = lines.map(({ number }) => number);
  return new BoardCells(rows, lineNumbers);
}

function withoutRowNumbers(texts: readonly string[]): readonly string[] {
  const numbers = texts.map((text) => parseInt(text));
  const [first = NaN] = numbers;
  // To keep to one column, some boards print only the last digit.
  const areCounted = numbers.every((number, row) => number % 10 === (first + row) % 10);
  const blanked = (text: string): string => text.replace(/\d+:?/, (it) => " ".repeat(it.length));
  return areCounted ? texts.map(blanked) : texts;
}

function withoutBars(texts: readonly string[]): readonly string[] {
  const isFramed = middleOf(texts).every((text) => BAR.test(text.trim().charAt(0)));
  return isFramed ? texts.map((text) => text.split(BAR).join(" ")) : texts;
}

/** What stands in each column of a terminal. An emoji takes two. */
function columnsOf(text: string): string[] {
  return [...new Intl.Segmenter().segment(text)].flatMap(({ segment }) =>
    WIDE.test(segment) ? [segment, ""] : [segment],
  );
}

/** The cross spans the whole board, so its width tells that of a cell. */
function cutEvenly(rows: readonly string[][]): string[][] {
  const isVisible = (character: string): boolean => character !== " ";
  const left = Math.min(...middleOf(rows).map((row) => row.findIndex(isVisible)));
  const right = Math.max(...middleOf(rows).map((row) => row.findLastIndex(isVisible))) + 1;
  const width = Math.ceil((right - left) / SIZE);
  const edgesFrom = (start: number): number[] =>
    Array.from({ length: SIZE }, (_, column) => start + column * width);

  // A cell's padding may be on either side of its symbol. The right cuts split the fewest symbols.
  const starts = Array.from({ length: SIZE * width - (right - left) + 1 }, (_, pad) => left - pad);
  const splitCount = (start: number): number =>
    rows.flatMap((row) => edgesFrom(start).filter((edge) => splitsSymbol(row, edge))).length;
  const [start = left] = starts.sort((one, other) => splitCount(one) - splitCount(other));
  return rows.map((row) =>
    edgesFrom(start).map((edge) =>
      row
        .slice(Math.max(edge, 0), edge + width)
        .join("")
        .trim(),
    ),
  );
}

function splitsSymbol(row: readonly string[], edge: number): boolean {
  return row[edge] === "" || /^[\p{L}\p{N}]{2}$/u.test(`${row[edge - 1] ?? ""}${row[edge] ?? ""}`);
}

function middleOf<Row>(rows: readonly Row[]): readonly Row[] {
  return rows.slice(ARM, SIZE - ARM);
}

function occurrences(symbol: string, symbols: readonly string[]): number {
  return symbols.filter((each) => each === symbol).length;
}
