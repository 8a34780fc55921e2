// Lets the Boardglass referee play your Tsuro. Fill in each TODO with a call to your own classes.
// The rules belong in those classes, and not here. `boardglass referee tsuro --example` shows how.
//
//   boardglass referee tsuro -- npx tsx tsuro-adapter.mts
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
//   new 2 1 1 1 3 2 6      Start a game for 2. A starts at row 1, column 1, port 1, and B at
//                          row 3, column 2, port 6. A is to move.
//   lay 1 2 3 18 26 35 47  The player to move lays the card 18 26 35 47 on row 1, column 2, after
//                          3 quarter turns clockwise. A move that the rules forbid changes nothing.
//   hand 1 18 26 35 47     Only with --rules official: the player to move now holds this 1 card.
//
// The answer to every line is who is to move, and for each token the empty cell that it faces
// and the port of that cell: A 1,1,1 3,2,6
// Rows and columns count from 1 at the top left. Ports go clockwise round a cell, whichever way
// its card is turned: top 1 2, right 3 4, bottom 5 6, left 7 8.

import { createInterface } from "node:readline";

type Place = [row: number, column: number, port: number];
/** A card: four pairs of ports, such as [[1, 8], [2, 6], [3, 5], [4, 7]]. */
type Pairs = number[][];

// TODO: import your game, and keep it in a variable

/** A start for each player. Player 0 is A. */
function newGame(starts: Place[]): void {
  throw new Error(`TODO: newGame for ${starts.length}`);
}

/**
 * Under the course rules, first give the card to the player.
 * If your game refuses a move with an exception, catch that here.
 */
function lay(row: number, column: number, turns: number, card: Pairs): void {
  throw new Error(`TODO: lay ${row} ${column} ${turns} ${card}`);
}

/** Only for --rules official. These cards replace the hand of the player to move. */
function hand(cards: Pairs[]): void {
  throw new Error(`TODO: hand of ${cards.length}`);
}

/** The player to move, counted from 0, or null once the game is over. */
function toMove(): number | null {
  throw new Error("TODO: toMove");
}

/** What a player's token faces, or null if it is out. */
function place(player: number): Place | null {
  throw new Error(`TODO: place ${player}`);
}

/** Asked only once the game is over. */
function hasWon(player: number): boolean {
  throw new Error(`TODO: hasWon ${player}`);
}

// Nothing below needs a change.

// What your game logs goes to standard error, so that it is not taken for an answer.
const tellReferee = console.log;
console.log = console.error;

let names: string[] = [];

function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}

function pairsIn(numbers: number[]): Pairs {
  return numbers.map((pair) => [Math.floor(pair / 10), pair % 10]);
}

function respond(line: string): void {
  const [word, ...words] = line.split(" ");
  const [first = 0, ...rest] = words.map(Number);
  if (word === "new") {
    names = [..."ABCDEFGH"].slice(0, first);
    newGame(inGroups(rest, 3) as Place[]);
  } else if (word === "hand") {
    hand(inGroups(pairsIn(rest), 4));
  } else if (word === "lay") {
    const [column = 0, turns = 0, ...card] = rest;
    lay(first, column, turns, pairsIn(card));
  } else {
    throw new Error(`unknown word: ${word}`);
  }
  const player = toMove();
  const places = names.map((_, each) => place(each)?.join(",") ?? "-");
  const winners = names.filter((_, each) => player === null && hasWon(each));
  tellReferee([player === null ? "-" : names[player], ...places, ...winners].join(" "));
}

createInterface({ input: process.stdin }).on("line", (line) => respond(line.trim()));
