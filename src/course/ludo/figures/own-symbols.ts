// A text board in a student's own symbols: what each may mean, and the position once that is settled.
import { cellOf, cornerSide, turned, type Cell } from "../../../games/ludo/cross.js";
import { Game } from "../../../games/ludo/game.js";
import { course, SEATS, type Seat } from "../../../games/ludo/rules.js";
import { placingOf, setUp } from "../../../games/ludo/set-up.js";
import type { Square } from "../../../games/ludo/square.js";
import type { BoardCells } from "./board-cells.js";

/** The names of the tokens that a symbol can stand for. Some boards print a player's two alike. */
export const MEANINGS = ["", ...SEATS.flatMap((seat) => namesOf(seat))];

/** What the reader has said that symbols mean. */
export type Legend = ReadonlyMap<string, string>;

/** A symbol of a board, and what it is taken to mean. */
export interface Reading {
  readonly symbol: string;
  /** One of `MEANINGS`. */
  readonly meaning: string;
  /** False if the reader has said so, or if the symbol is too frequent to be a token. */
  readonly isGuess: boolean;
}

const { board: BOARD, players: PLAYERS, rules: RULES } = new Game();
const ARM = cornerSide(RULES.size);

const NAME = /[\p{L}\p{N}]+/u;

/** Where the goals of the classic board go on. A token there must not be overlooked. */
const BEYOND_GOALS = SEATS.flatMap((_, quarters) =>
  [ARM - 1, ARM].map((row) => turned([row, ARM + 1], quarters, RULES.size)),
);

/** The symbols on the cross of a board. What is printed around the cross is decoration. */
export function readSymbols(cells: BoardCells, legend: Legend): Reading[] {
  const printed = [...BOARD.squares.map(cellOf), ...BEYOND_GOALS].map((cell) => cells.at(cell));
  const symbols = [...new Set(printed)].sort();
  const countOf = (symbol: string): number => printed.filter((each) => each === symbol).length;
  const squaresOf = (symbol: string): Square[] =>
    BOARD.squares.filter((square) => cells.at(cellOf(square)) === symbol);
  const irregular = BOARD.squares.map(cellOf).filter((cell) => isIrregular(cell, cells));
  const isRegular = (symbol: string): boolean => irregular.every((it) => cells.at(it) !== symbol);
  // A frequent letter or emoji, or a sign on the ring's plain squares, might be one that tokens share.
  const isBackground = (symbol: string): boolean =>
    symbol === cells.emptySquare ||
    (countOf(symbol) > 2 &&
      isSign(symbol) &&
      isRegular(symbol) &&
      squaresOf(symbol).every(isSpecial));
  const looksLikeToken = (symbol: string): boolean =>
    countOf(symbol) <= 2 &&
    !isBackground(symbol) &&
    !(isRegular(symbol) && marksSquares(symbol, squaresOf(symbol)));

  const tokens = symbols.filter(looksLikeToken);
  const seats = guessSeats(tokens, cells, legend);
  return symbols.map((symbol): Reading => {
    const said = legend.get(symbol);
    if (said !== undefined) return { symbol, meaning: said, isGuess: false };
    const seat = tokens.includes(symbol) ? seats.get(playerIn(symbol)) : undefined;
    const meaning = seat ? guessToken(symbol, seat, countOf(symbol)) : "";
    return { symbol, meaning, isGuess: !isBackground(symbol) };
  });
}

/** The game of four that a board shows. A token that is on no square waits in its corner. */
export function readOwnBoard(cells: BoardCells, readings: readonly Reading[], toMove?: Seat): Game {
  const game = new Game(course());
  const namesAt = (cell: Cell): string =>
    readings.find(({ symbol }) => symbol === cells.at(cell))?.meaning ?? "";
  const stray = BEYOND_GOALS.find(namesAt);
  if (stray) {
    throw cells.fault(stray, `"${cells.at(stray)}" is a token, but a goal has two squares`);
  }
  const overlooked = BOARD.squares
    .map(cellOf)
    .find((cell) => !namesAt(cell) && isIrregular(cell, cells));
  if (overlooked) {
    const cause = `"${cells.at(overlooked)}" means no token, but the other arms have no such square`;
    throw cells.fault(overlooked, `${cause}; choose its token, or print each player's differently`);
  }

  // A symbol for either token takes the one that the others leave.
  const taken = game.board.squares
    .map((square) => ({ square, cell: cellOf(square), names: namesAt(cellOf(square)) }))
    .filter(({ names }) => names !== "")
    .sort((one, other) => one.names.length - other.names.length);
  for (const { square, cell, names } of taken) {
    const means = `"${cells.at(cell)}" means token ${[...names].join(" or ")}`;
    const token = game.tokens.find((each) => names.includes(each.name) && !each.square);
    if (!token) throw cells.fault(cell, `${means}, which is on the board already`);
    const progress = token.player.route.squares.indexOf(square);
    if (progress < 0) throw cells.fault(cell, `${means}, but this is another player's goal`);
    token.placeAt(progress);
  }
  const mover = game.players.find((player) => player.seat === toMove && !player.hasFinished);
  return setUp(game.rules, placingOf(game), mover?.seat);
}

/** A seat's first token, its second, and either. */
function namesOf(seat: Seat): [string, string, string] {
  return [seat, seat.toLowerCase(), seat + seat.toLowerCase()];
}

/**
 * A board's four arms look alike, or each has a mark of its own. So a cell holds a token if it is
 * not empty where another arm is, or if it differs from three that agree.
 */
function isIrregular(cell: Cell, cells: BoardCells): boolean {
  const { emptySquare } = cells;
  const others = cells.counterpartsOf(cell);
  if (cells.at(cell) === emptySquare) return false;
  return (
    others.some((it) => it === emptySquare) ||
    others.every((it) => it === others[0] && it !== cells.at(cell))
  );
}

function isSign(symbol: string): boolean {
  return !NAME.test(symbol) && !/\p{Emoji_Presentation}/u.test(symbol);
}

function isSpecial(square: Square): boolean {
  return square.location.depth > 0 || PLAYERS.some(({ route }) => route.start === square);
}

/** Boards mark each player's start with an arrow, or fill each goal with one letter. */
function marksSquares(symbol: string, squares: readonly Square[]): boolean {
  const fillsGoal = squares.length === 2 && squares.every(({ location }) => location.depth > 0);
  return squares.every(isSpecial) && (fillsGoal || isSign(symbol) || symbol === "v");
}

/** A symbol without the brackets or the sign of a square that may be printed with a token. */
function nameIn(symbol: string): string {
  return NAME.exec(symbol)?.[0] ?? symbol;
}

/** What a player's tokens have in common: the R of `R` and `r`, or of `[R1]` and `[R2]`. */
function playerIn(symbol: string): string {
  const [first = ""] = nameIn(symbol).replace(/^P(?=\d)/, "");
  return first.toUpperCase();
}

/** A second token is written `r`, `R2` or `P12`. A bare `2` or `P2` is rather the second player. */
function guessToken(symbol: string, seat: Seat, count: number): string {
  const [first, second, either] = namesOf(seat);
  if (count > 1) return either;
  return /^\p{Ll}$|^[^P]2$|.{2}2$/u.test(nameIn(symbol)) ? second : first;
}

/** Seats the players by the best clue that there is for each, and the rest where there is room. */
function guessSeats(tokens: string[], cells: BoardCells, legend: Legend): Map<string, Seat> {
  const players = [...new Set(tokens.map(playerIn))];
  const isIn = (player: string, places: readonly Cell[]): boolean =>
    places.some((cell) => playerIn(cells.at(cell)) === player);
  const isNamedAs = (names: string) => (player: string, seat: Seat) =>
    players.every((each) => names.includes(each)) && names[SEATS.indexOf(seat)] === player;
  const clues: ((player: string, seat: Seat) => boolean)[] = [
    (player, seat) =>
      [...legend].some(([it, means]) => playerIn(it) === player && namesOf(seat).includes(means)),
    (player, seat) => isIn(player, goalOf(seat)),
    isNamedAs("1234"), // before the corners, where a digit may be a count
    (player, seat) => isIn(player, cornerOf(seat)),
    isNamedAs("ABCD"),
    isNamedAs("RBGY"), // by colour, in the order of our picture
    () => true,
  ];
  const seats = new Map<string, Seat>();
  for (const fits of clues) {
    for (const player of players.filter((each) => !seats.has(each))) {
      const seat = SEATS.find((each) => ![...seats.values()].includes(each) && fits(player, each));
      if (seat) seats.set(player, seat);
    }
  }
  return seats;
}

function goalOf(seat: Seat): Cell[] {
  const route = PLAYERS[SEATS.indexOf(seat)]?.route.squares ?? [];
  return route.slice(BOARD.ring.length).map(cellOf);
}

function cornerOf(seat: Seat): Cell[] {
  return Array.from({ length: ARM * ARM }, (_, index) =>
    turned([Math.floor(index / ARM), index % ARM], SEATS.indexOf(seat), RULES.size),
  );
}
