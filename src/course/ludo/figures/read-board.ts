// Reads the exercise's text board, as a student's own program prints it.
import { cellOf, cornerSide, type Cell } from "../../../games/ludo/cross.js";
import { Game } from "../../../games/ludo/game.js";
import { course, SEATS, type Seat } from "../../../games/ludo/rules.js";
import { placingOf, setUp } from "../../../games/ludo/set-up.js";
import { countCell, renderBoard } from "../../../games/ludo/text-board.js";
import { InputError } from "../../../input/input-error.js";
import { pastedLines } from "../../../input/pasted-lines.js";
import { counted } from "../../../moldable/label.js";

const SIZE = course().size;
const WALL_COLUMN = cornerSide(SIZE) - 1;

/** Whether a text means to be the exercise's board: it has only its symbols and its corner counts. */
export function isExerciseBoard(text: string): boolean {
  const lines = pastedLines(text).map((line) => line.text.trim());
  const countRows = SEATS.map((seat) => countCell(seat, SIZE)[0]);
  const withoutCount = (line: string, row: number): string =>
    countRows.includes(row) ? line.replace(/[A-D]\d/, "") : line;
  return (
    lines.length === SIZE &&
    lines.map(withoutCount).every((line) => /^[-#*$A-Da-d ]+$/.test(line)) &&
    lines.some((line) => /^A\d #\S/.test(line))
  );
}

/** The game that a text board shows. An impossible board is refused with a row and a column. */
export function readBoard(text: string, toMove?: Seat): Game {
  const blank = renderBoard(new Game()).split("\n");
  const rows = rowsOf(text, blank);
  const at = ([row, column]: Cell, length = 1): string =>
    rows[row]?.slice(column, column + length).join("") ?? "";
  const seats = SEATS.filter((seat) => at(countCell(seat, SIZE), 2).trim() !== "");
  const game = new Game(course({ players: seats.includes("D") ? 4 : seats.includes("B") ? 3 : 2 }));

  const countCells = SEATS.flatMap((seat) => {
    const [row, column] = countCell(seat, SIZE);
    return [`${row},${column}`, `${row},${column + 1}`];
  });
  rows.forEach((characters, row) =>
    characters.forEach((character, column) => {
      const expected = blank[row]?.[column] ?? " ";
      const isPlain = character === expected || countCells.includes(`${row},${column}`);
      if (!isPlain) placeToken(game, character, expected, [row, column]);
    }),
  );
  for (const { seat } of game.players) checkCount(game, seat, at(countCell(seat, SIZE), 2));
  checkFinished(game);
  const mover = game.rules.seats.find((seat) => seat === toMove);
  return setUp(game.rules, placingOf(game), mover);
}

/** The rows, each moved so that its first character is in the column where it belongs. */
function rowsOf(text: string, blank: readonly string[]): string[][] {
  const lines = pastedLines(text).map((line) => line.text.trim());
  if (lines.length !== SIZE) {
    throw new InputError(
      `The board has ${SIZE} rows, but this text has ${counted(lines.length, "row")}.`,
    );
  }
  return lines.map((line, row) => {
    // A row beside a corner may begin with spaces, so it is lined up by its first wall.
    const isOpen = blank[row]?.[WALL_COLUMN - 1] === " " && line.includes("#");
    const wall = line.indexOf("#");
    const aligned = isOpen
      ? line.slice(0, wall).trim().padEnd(WALL_COLUMN) + line.slice(wall)
      : line;
    return [...aligned.padEnd(SIZE)];
  });
}

function placeToken(game: Game, character: string, expected: string, cell: Cell): void {
  if (cell[1] >= SIZE) throw fault(cell, `the row is longer than ${SIZE} characters`);
  const token = game.tokens.find(({ name }) => name === character);
  if (!token && /^[A-Da-d]$/.test(character)) {
    throw fault(cell, `token ${character} is on the board, but its corner has no count`);
  }
  if (!token) throw fault(cell, `expected ${describe(expected)}, but found ${describe(character)}`);

  const square = game.board.squares.find((each) => String(cellOf(each)) === String(cell));
  if (!square) throw fault(cell, `token ${character} is not on a square`);
  if (token.square) {
    const elsewhere = placeOf(cellOf(token.square)).toLowerCase();
    throw fault(cell, `token ${character} is here and also at ${elsewhere}`);
  }
  const progress = token.player.route.squares.indexOf(square);
  if (progress < 0) throw fault(cell, `token ${character} is in another player's goal`);
  token.placeAt(progress);
}

function checkCount(game: Game, seat: Seat, written: string): void {
  const { waiting, tokens } = game.playerAt(seat);
  const expected = `${seat}${waiting.length}`;
  if (written === expected) return;
  const onBoard = `${seat} has ${counted(tokens.length - waiting.length, "token")} on the board`;
  const cause = `${onBoard}, so expected "${expected}", but found ${describe(written)}`;
  throw fault(countCell(seat, SIZE), cause);
}

function checkFinished({ players }: Game): void {
  const [winner, second] = players.filter((player) => player.hasFinished);
  const square = second?.tokens[0]?.square;
  if (!square) return;
  const cause = `${second.seat} has finished, but the game ended when ${winner?.seat} did`;
  throw fault(cellOf(square), cause);
}

function describe(text: string): string {
  return text.trim() === "" ? "a blank" : JSON.stringify(text);
}

function placeOf([row, column]: Cell): string {
  return `Row ${row + 1}, column ${column + 1}`;
}

function fault(cell: Cell, cause: string): InputError {
  return new InputError(`${placeOf(cell)}: ${cause}.`);
}
