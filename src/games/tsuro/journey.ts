import { requires } from "../../moldable/contracts.js";
import { fields, stack, table, views, type View } from "../../moldable/view.js";
import type { Card } from "./card.js";
import type { Cell } from "./cell.js";
import { Spot } from "./spot.js";
import type { Token } from "./token.js";

/** One path of one card, as a token walked it. */
export interface Crossing {
  /** Where the token came in. */
  readonly entry: Spot;
  /** Where it left the same cell. */
  readonly exit: Spot;
}

/** How a journey ends: before an empty cell, off the rim, or head-on with another token. */
export type Ending = "waits" | "rim" | "meets";

/** What one card does to one token. It names its tokens, so that it means the same in any copy. */
export class Journey {
  constructor(
    /** The name of the token that travels. */
    readonly token: string,
    /** The cards that it crosses, of which there is at least one. */
    readonly crossings: readonly Crossing[],
    /** The port beyond the last card. */
    readonly end: Spot,
    readonly ending: Ending,
    /** The name of the token that it runs into, if any. */
    readonly met?: string,
  ) {}

  /** Whether the journey puts its token out of the game. */
  get isFatal(): boolean {
    return this.ending !== "waits";
  }

  /** What happens to the token, in a few words. */
  get outcome(): string {
    if (this.ending === "meets") return `runs into ${this.met}`;
    return this.ending === "rim" ? "leaves the board" : `goes to ${this.end.row},${this.end.col}`;
  }

  /** Whether another journey takes the same token the same way to the same end. */
  equals({ token, crossings, end, ending, met }: Journey): boolean {
    const isSameWay =
      crossings.length === this.crossings.length &&
      this.crossings.every(
        ({ entry, exit }, at) =>
          entry.equals(crossings[at]?.entry) && exit.equals(crossings[at]?.exit),
      );
    const isSameEnd = this.end.equals(end) && this.ending === ending && this.met === met;
    return this.token === token && isSameWay && isSameEnd;
  }

  toString(): string {
    return `${this.token} ${this.outcome}`;
  }

  [views](): View[] {
    return [
      stack("Journey", () => [
        fields("", () => ({ Token: this.token, Outcome: this.outcome })),
        crossingsTable(this.crossings),
      ]),
    ];
  }
}

/** Where each token in front of an empty cell would go if a card lay there. Changes nothing. */
export function journeysThrough(target: Cell, card: Card): Journey[] {
  return target.waiting.map((token) => followPath(token, card));
}

/** Where a token would go if a card lay on the cell that it faces. Changes nothing. */
export function followPath({ name, grid, place, cell: faced }: Token, card: Card): Journey {
  requires(place && faced, "the token is on the grid", grid);
  const crossings: Crossing[] = [];
  let entry = place;
  while (true) {
    const cell = grid.cellOf(entry);
    if (!cell) return new Journey(name, crossings, entry, "rim");
    const ahead = cell === faced ? card : cell.card;
    if (!ahead) return new Journey(name, crossings, entry, "waits");

    const exit = new Spot(entry.row, entry.col, ahead.exitFor(entry.port));
    crossings.push({ entry, exit });
    entry = exit.across();
    const oncoming = grid.tokens.find((token) => exit.equals(token.place));
    if (oncoming) return new Journey(name, crossings, entry, "meets", oncoming.name);
  }
}

/** A way through the grid, port by port. */
export function crossingsTable(crossings: readonly Crossing[]): View {
  return table("Port by port", () => crossings, {
    Row: ({ entry }) => entry.row,
    Column: ({ entry }) => entry.col,
    In: ({ entry }) => entry.port,
    Out: ({ exit }) => exit.port,
  });
}
