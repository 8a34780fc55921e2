// How `play` begins: with a new game or a saved one, and with someone in each seat.
import { openRecord } from "../../catalogue.js";
import type { AnyGameDefinition } from "../../definition.js";
import type { AnyGame } from "../../playable.js";
import { parseRecord } from "../../record.js";
import { HUMAN, Seating, type AnySeating } from "../../seating.js";
import { InputError, within } from "../../../input/input-error.js";
import { respellKeys } from "../../../input/schema.js";
import { readText } from "../../../node/files.js";
import { checkAgreement, fromOptions, newGame, type GameOptions } from "../game-options.js";

/** A game, and who plays it. */
export interface Opening {
  readonly game: AnyGame;
  readonly seating: AnySeating;
}

/** A new game, as the options describe it. */
export function begin(definition: AnyGameDefinition, options: GameOptions): Opening {
  const game = newGame(definition, options);
  return { game, seating: seatingOf(definition, game, options) };
}

/** A saved game. The options may change who plays it and the random numbers to come, but not its rules. */
export function resume(definition: AnyGameDefinition, file: string, options: GameOptions): Opening {
  const text = readText(file);
  return within(file, () => {
    const record = parseRecord(text);
    const saved = openRecord(record);
    if (saved.definition !== definition) {
      throw new InputError(
        `it is a game of ${saved.definition.name}; use "play ${saved.definition.name}"`,
      );
    }
    const { seed } = options;
    const game =
      seed === undefined
        ? saved.game
        : definition.fromRecord({ ...respellKeys(record as object, ["seed"]), seed });
    checkAgreement(definition, game, file, options);
    const isSeated = typeof options.players === "object";
    const seating = isSeated ? undefined : Seating.inRecord(record, game.names, definition.bots);
    return { game, seating: seating ?? seatingOf(definition, game, options) };
  });
}

function seatingOf(
  definition: AnyGameDefinition,
  { names }: AnyGame,
  { players }: GameOptions,
): AnySeating {
  const strongest = definition.bots.at(-1)?.name ?? HUMAN;
  const kinds =
    typeof players === "object" ? players : names.map((_, i) => (i ? strongest : HUMAN));
  return fromOptions(() => Seating.of(names, kinds, definition.bots));
}
