import { named, type AnyKit } from "./kit.js";
import { ludoKit } from "./ludo/kit.js";
import type { Playable } from "./playable.js";
import { gameOf, parseRecord } from "./record.js";
import { tsuroKit } from "./tsuro/kit.js";

/** Every game. A page that needs only one imports that game's kit instead. */
export const KITS: readonly AnyKit[] = [ludoKit, tsuroKit];

/** The kit of the game with a name. */
export function kitNamed(name: string): AnyKit {
  return named("game", KITS, name);
}

/** The game in a record of any game, given as the text of a file or as data, and that game's kit. */
export function openRecord(record: unknown): { kit: AnyKit; game: Playable<unknown> } {
  const data = typeof record === "string" ? parseRecord(record) : record;
  const kit = kitNamed(
    gameOf(
      data,
      KITS.map(({ name }) => name),
    ),
  );
  return { kit, game: kit.fromRecord(data) };
}
