import { named } from "../../games/kit.js";
import type { Playable } from "../../games/playable.js";
import type { AnyArena } from "./arena.js";
import { ludoArena } from "./ludo-arena.js";
import { tsuroArena } from "./tsuro-arena.js";

/** The games that the lab can play. */
export const ARENAS: readonly AnyArena[] = [ludoArena, tsuroArena];

/** What the reader's own bot is called in a plan. */
export const OWN_BOT = "your bot";

/** A tournament as plain data, which can be sent to a worker. */
export interface Plan {
  readonly game: string;
  readonly rules: string;
  /** The name of a bot for each seat. */
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  /** Whether the bots move one seat on after each game. */
  readonly rotates: boolean;
  /** The code of the reader's bot. */
  readonly code?: string;
}

/** The arena of a plan's game. */
export function arenaOf({ game }: Pick<Plan, "game">): AnyArena {
  const kit = named(
    "game",
    ARENAS.map(({ kit }) => kit),
    game,
  );
  return ARENAS.find((arena) => arena.kit === kit) as AnyArena;
}

/** A game as those of a plan begin, which tells the seats and the board. */
export function emptyGameOf(plan: Plan): Playable<unknown> {
  return arenaOf(plan).kit.starter({ rules: plan.rules, players: plan.bots.length })(plan.seed);
}

/** The bots' names, with a number after each name that several of them share. */
export function entrantsOf({ bots }: Plan): string[] {
  const count = (name: string, among: readonly string[]): number =>
    among.filter((other) => other === name).length;
  return bots.map((name, index) =>
    count(name, bots) > 1 ? `${name} ${count(name, bots.slice(0, index + 1))}` : name,
  );
}
