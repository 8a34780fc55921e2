import { named, type AnyGameDefinition } from "./definition.js";
import { ludo } from "./ludo/definition.js";
import type { AnyGame } from "./playable.js";
import { gameOf, parseRecord } from "./record.js";
import { tsuro } from "./tsuro/definition.js";

/** Every game. A page that needs only one imports that game's definition instead. */
export const GAMES: readonly AnyGameDefinition[] = [ludo, tsuro];

/** The game with a name. */
export function gameNamed(name: string): AnyGameDefinition {
  return named("game", GAMES, name);
}

/** The game in a record, given as text or as data, and its definition. */
export function openRecord(record: unknown): { definition: AnyGameDefinition; game: AnyGame } {
  const data = typeof record === "string" ? parseRecord(record) : record;
  const names = GAMES.map(({ name }) => name);
  const definition = gameNamed(gameOf(data, names));
  return { definition, game: definition.fromRecord(data) };
}
