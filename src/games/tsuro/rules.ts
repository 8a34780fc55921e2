import { InputError } from "../../input/input-error.js";

/** What the players are called unless they have names of their own. */
const LETTERS = [..."ABCDEFGH"];

/** A rule set. It is only data: one engine plays them all. */
export interface Rules {
  /** The preset that these rules come from. */
  readonly name: "course" | "official";
  /** The players' names, in the order of play. Each is a single character. */
  readonly names: readonly string[];
  /** The side of the grid, counted in cells. */
  readonly size: number;
  /** Whether the players choose where they start. Otherwise chance does. */
  readonly choosesStart: boolean;
  /** Whether a card must go in front of its player's token, rather than on any empty cell. */
  readonly laysInFront: boolean;
  /** Whether a player may go out only when every choice leads out. */
  readonly mustSurvive: boolean;
  /** Whether cards come from one pile of 35, rather than in endless sets of three. */
  readonly hasPile: boolean;
}

/** What may be chosen within a preset. */
export interface Options {
  /** How many play, from 2 to 8, or their names. */
  readonly players?: number | readonly string[];
  /** The side of the grid. */
  readonly size?: number;
}

/** The rules of the course's assignment: a small grid, and a card may go anywhere. */
export function course({ players = 2, size = 3 }: Options = {}): Rules {
  if (!Number.isInteger(size) || size < 2 || size > 12) {
    throw new InputError(`the size of a Tsuro grid is a whole number from 2 to 12, not ${size}`);
  }
  return {
    name: "course",
    names: namesFor(players),
    size,
    choosesStart: false,
    laysInFront: false,
    mustSurvive: false,
    hasPile: false,
  };
}

/** The rules of the published game: 6 by 6, the 35 cards and the dragon tile. */
export function official({ players = 2, size = 6 }: Options = {}): Rules {
  if (size !== 6) {
    throw new InputError(
      `the official grid has size 6, not ${size}; use the course rules for other sizes`,
    );
  }
  return {
    name: "official",
    names: namesFor(players),
    size,
    choosesStart: true,
    laysInFront: true,
    mustSurvive: true,
    hasPile: true,
  };
}

/** The presets by name. */
export const PRESETS = { course, official };

function namesFor(players: number | readonly string[]): readonly string[] {
  const count = typeof players === "number" ? players : players.length;
  if (!Number.isInteger(count) || count < 2 || count > LETTERS.length) {
    throw new InputError(`Tsuro is for 2 to 8 players, not ${count}`);
  }
  if (typeof players === "number") return LETTERS.slice(0, count);
  players.forEach((name, index) => {
    const quoted = JSON.stringify(name);
    if (!/^[\p{L}\p{N}\p{P}\p{S}]$/u.test(name)) {
      throw new InputError(`a player's name is a single visible character, not ${quoted}`);
    }
    if (players.indexOf(name) < index) throw new InputError(`two players are called ${quoted}`);
  });
  return players;
}
