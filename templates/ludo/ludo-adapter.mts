// Lets the Boardglass referee play your Ludo. Fill in each TODO with a call to your own classes.
// The rules belong in those classes, and not here. `boardglass referee ludo --example` shows how.
//
//   boardglass referee ludo -- npx tsx ludo-adapter.mts
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
//   new           Start a game. Every token is in its corner, and A is to move.
//   roll 6 1      The player to move has rolled 6 and chooses their token 1. Token 0 is a pass.
//                 A choice that the rules forbid changes nothing.
//
// Two levels need no order of play. --level moves sends place and move instead of roll, and
// --level position sends place and play. Fill in only what your level needs.
//
//   place B 1 12  Put token 1 of B on progress 12.
//   move B 1 3    Move it on by 3 squares. No rule applies.
//   play B 1 3    B has rolled 3 and chooses that token. Apply the rules of a move, captures included.
//
// The answer to every line is who is to move, and the progress of each token: B 3 - - - - - - -
// Progress is 0 on a token's own start square, 39 on its last ring square, and then 40 and 41
// in the goal. For another board, give the referee --ring, --goal and --tokens.

import { createInterface } from "node:readline";

/** With --players 2 the seats are A and C, and with 3 A, B and C. */
const SEATS = ["A", "B", "C", "D"];
/** With --rules classic or --tokens 4 there are 4. */
const TOKENS = [1, 2];

// TODO: import your game, and keep it in a variable

function newGame(): void {
  throw new Error("TODO: newGame");
}

/** If your game refuses a choice with an exception, catch that here. */
function roll(die: number, token: number): void {
  throw new Error(`TODO: roll ${die} ${token}`);
}

/** Only for --level moves and position. */
function place(seat: string, token: number, progress: number): void {
  throw new Error(`TODO: place ${seat} ${token} ${progress}`);
}

/** Only for --level moves. */
function move(seat: string, token: number, steps: number): void {
  throw new Error(`TODO: move ${seat} ${token} ${steps}`);
}

/** Only for --level position. A move that the rules forbid changes nothing. */
function play(seat: string, token: number, die: number): void {
  throw new Error(`TODO: play ${seat} ${token} ${die}`);
}

/** "A" to "D", or null once the game is over. Below --level game, null will do. */
function toMove(): string | null {
  throw new Error("TODO: toMove");
}

/** The progress of a seat's token, or null in the corner. Tokens count from 1. */
function progress(seat: string, token: number): number | null {
  throw new Error(`TODO: progress ${seat} ${token}`);
}

// Nothing below needs a change.

// What your game logs goes to standard error, so that it is not taken for an answer.
const tellReferee = console.log;
console.log = console.error;

function respond(line: string): void {
  const [word, first = "", second, third] = line.split(" ");
  if (word === "new") newGame();
  else if (word === "roll") roll(Number(first), Number(second));
  else if (word === "place") place(first, Number(second), Number(third));
  else if (word === "move") move(first, Number(second), Number(third));
  else if (word === "play") play(first, Number(second), Number(third));
  else throw new Error(`unknown word: ${word}`);
  const places = SEATS.flatMap((seat) => TOKENS.map((token) => progress(seat, token)));
  tellReferee([toMove(), ...places].map((part) => part ?? "-").join(" "));
}

createInterface({ input: process.stdin }).on("line", (line) => respond(line.trim()));
