// Lets the Boardglass referee turn your Tsuro cards and follow their paths. It needs no players and
// no order of play. Fill in each TODO with a call to your own classes.
//
//   boardglass referee tsuro --level cards -- npx tsx path-adapter.mts
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
// With --level cards:
//
//   turn 3 18 26 35 47   Turn the card 18 26 35 47 clockwise by 3 quarters. The answer is the ports
//                        that it then joins: 13 25 48 67
//
// With --level paths:
//
//   clear                Empty the grid. The answer is: ok
//   put 1 2 18 26 35 47  Put that card on row 1, column 2, unturned. The answer is: ok
//   follow 1 2 1         A token enters row 1, column 2 by port 1. The answer is the empty cell that
//                        it comes to, and that cell's port, or - if it leaves the grid: 1,1,3
//
// Rows and columns count from 1 at the top left. Ports go clockwise round a cell, whichever way
// its card is turned: top 1 2, right 3 4, bottom 5 6, left 7 8.

import { createInterface } from "node:readline";

/** Four pairs of ports, such as [[1, 8], [2, 6], [3, 5], [4, 7]]. */
type Pairs = [number, number][];
type Place = [row: number, column: number, port: number];

// TODO: import your grid, and keep it in a variable

/** Only for --level cards. The port that a port leads to, once the card has been turned. */
function exitOf(card: Pairs, turns: number, port: number): number {
  throw new Error(`TODO: exitOf ${card} ${turns} ${port}`);
}

function clear(): void {
  throw new Error("TODO: clear");
}

function put(row: number, column: number, card: Pairs): void {
  throw new Error(`TODO: put ${row} ${column} ${card}`);
}

/** What the token faces in the end, or null if it is out. */
function follow(row: number, column: number, port: number): Place | null {
  throw new Error(`TODO: follow ${row} ${column} ${port}`);
}

// Nothing below needs a change.

// What your game logs goes to standard error, so that it is not taken for an answer.
const tellReferee = console.log;
console.log = console.error;

function answerTo(line: string): string {
  const [word, ...words] = line.split(" ");
  const [first = 0, second = 0, third = 0] = words.map(Number);
  const card: Pairs = words.slice(-4).map((pair) => [Number(pair[0]), Number(pair[1])]);
  const ports = [1, 2, 3, 4, 5, 6, 7, 8];
  if (word === "turn") return ports.map((port) => `${port}${exitOf(card, first, port)}`).join(" ");
  if (word === "follow") return follow(first, second, third)?.join(",") ?? "-";
  if (word === "clear") clear();
  else if (word === "put") put(first, second, card);
  else throw new Error(`unknown word: ${word}`);
  return "ok";
}

createInterface({ input: process.stdin }).on("line", (line) => tellReferee(answerTo(line.trim())));
