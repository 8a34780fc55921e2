// The lines that the referee sends in Tsuro.
import { Card } from "../../games/tsuro/card.js";
import type { Port } from "../../games/tsuro/port.js";
import { Spot } from "../../games/tsuro/spot.js";

/** What a line says. */
export type ParsedLine =
  | { readonly verb: "new"; readonly starts: readonly Spot[] }
  | { readonly verb: "hand"; readonly cards: readonly Card[] }
  | { readonly verb: "lay"; readonly row: number; readonly col: number; readonly card: Card };

/** `new 2 1 1 1 1 1 7`: how many play, and the row, column and port at which each starts. */
export function newLine(starts: readonly Spot[]): string {
  return ["new", starts.length, ...starts.flatMap(({ row, col, port }) => [row, col, port])].join(
    " ",
  );
}

/** `hand 1 18 26 35 47`: how many cards the player to move holds, and which. */
export function handLine(cards: readonly Card[]): string {
  return ["hand", cards.length, ...cards.map(({ code }) => code)].join(" ");
}

/** `lay 1 2 3 18 26 35 47`: the row, the column, the clockwise quarter turns, and the card. */
export function layLine(row: number, col: number, { turns, code }: Card): string {
  return `lay ${row} ${col} ${turns} ${code}`;
}

/** What one of the lines above says. */
export function parseLine(line: string): ParsedLine {
  const [verb, ...words] = line.split(" ");
  const groups = (size: number): string[][] =>
    Array.from({ length: Number(words[0]) }, (_, n) => words.slice(1 + n * size).slice(0, size));
  const spotOf = ([row, col, port]: string[]): Spot =>
    new Spot(Number(row), Number(col), Number(port) as Port);
  if (verb === "new") return { verb, starts: groups(3).map(spotOf) };
  if (verb === "hand")
    return { verb, cards: groups(4).map((pairs) => Card.parse(pairs.join(" "))) };
  const [row, col, turns, ...pairs] = words;
  const card = Card.parse(pairs.join(" ")).rotated(Number(turns));
  return { verb: "lay", row: Number(row), col: Number(col), card };
}
