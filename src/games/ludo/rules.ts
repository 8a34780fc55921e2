import { InputError } from "../../input/input-error.js";

/** The names of the four seats, clockwise from the left. */
export const SEATS = ["A", "B", "C", "D"] as const;

/** Where a player sits, and what that player is called. */
export type Seat = (typeof SEATS)[number];

/** The roll that brings a token onto the board, and earns another roll. */
export const SIX = 6;

/** A rule set. It is only data: one engine plays them all. */
export interface Rules {
  /** The preset that these rules come from. */
  readonly name: "course" | "classic";
  /** The seats that are taken, in the order of play. */
  readonly seats: readonly Seat[];
  /** The side of the board, counted in squares. A quarter of the ring has one square less. */
  readonly size: number;
  /** Whether a token turns into its goal one square early, as on the international board. */
  readonly hasShortLap: boolean;
  /** How many goal squares each seat has. */
  readonly goalSquares: number;
  /** How many tokens each player has. */
  readonly tokensEach: number;
  /** Whether tokens are called `A1`, `A2` and so on, rather than `A` and `a`. */
  readonly numbersTokens: boolean;
  /** Whether the highest roll begins. Otherwise A does. */
  readonly rollsOff: boolean;
  /** Whether a six has to bring a token out of the corner when it can. */
  readonly mustEnter: boolean;
  /** Whether a six earns another roll even when nothing could move. */
  readonly rollsAgainAfterPass: boolean;
  /** Whether the start squares shelter the tokens on them. */
  readonly safeStarts: boolean;
  /** Whether a token in the goal may move further in. */
  readonly movesInGoal: boolean;
  /** Whether play goes on after the first player has finished. */
  readonly playsForEveryPlace: boolean;
  /** Where a captured token goes. It goes to its start square only if that is empty. */
  readonly capturedTo: "corner" | "start";
}

/** What may be chosen within a preset. */
export interface Options {
  /** How many play: 2, 3 or 4. */
  readonly players?: number;
  /** The side of the board. */
  readonly size?: number;
  /** Where a captured token goes. */
  readonly capturedTo?: Rules["capturedTo"];
}

/** The rules of the course's exercise: two tokens each, and the first to bring both home wins. */
export function course({ players = 4, size = 11, capturedTo = "corner" }: Options = {}): Rules {
  if (size !== 11) {
    throw new InputError(
      `the course board has size 11, not ${size}; use the classic rules for other sizes`,
    );
  }
  return {
    name: "course",
    seats: seatsFor(players),
    size,
    hasShortLap: false,
    goalSquares: 2,
    tokensEach: 2,
    numbersTokens: false,
    rollsOff: false,
    mustEnter: true,
    rollsAgainAfterPass: false,
    safeStarts: false,
    movesInGoal: false,
    playsForEveryPlace: false,
    capturedTo,
  };
}

const [SMALLEST_SIZE, LARGEST_SIZE] = [5, 25];

/** The family game: four tokens each, safe squares, and play for every place. */
export function classic({ players = 4, size = 11, capturedTo = "corner" }: Options = {}): Rules {
  if (!isClassicSize(size)) {
    throw new InputError(
      `the size of a Ludo board is an odd number from ${SMALLEST_SIZE} to ${LARGEST_SIZE}, not ${size}`,
    );
  }
  const goalSquares = (size - 1) / 2 - 1;
  return {
    name: "classic",
    seats: seatsFor(players),
    size,
    hasShortLap: false,
    goalSquares,
    tokensEach: Math.min(4, goalSquares),
    numbersTokens: true,
    rollsOff: true,
    mustEnter: false,
    rollsAgainAfterPass: true,
    safeStarts: true,
    movesInGoal: true,
    playsForEveryPlace: true,
    capturedTo,
  };
}

/** Whether the family game has a board of some side. */
export function isClassicSize(size: number): boolean {
  return size % 2 === 1 && size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
}

/** The presets by name. */
export const PRESETS = { course, classic };

/** What the board calls a token: `A` and `a`, or `A1` to `A4` if the rules number tokens. */
export function tokenName(rules: Rules, seat: Seat, number: number): string {
  // A letter has only two cases.
  if (rules.numbersTokens || rules.tokensEach > 2) return seat + number;
  return number === 1 ? seat : seat.toLowerCase();
}

function seatsFor(players: number): readonly Seat[] {
  if (players === 2) return ["A", "C"];
  if (players === 3 || players === 4) return SEATS.slice(0, players);
  throw new InputError(`Ludo is for 2 to 4 players, not ${players}`);
}
