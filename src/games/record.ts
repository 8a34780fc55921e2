import * as v from "valibot";
import { InputError } from "../input/input-error.js";
import { conform, isPlainObject, oneOf, respellKeys, wholeNumber } from "../input/schema.js";
import { LARGEST_SEED } from "./random.js";

/** The version of the record format that is written, and the newest that is read. */
export const RECORD_FORMAT = 1;

/** The keys that a record of any game may have, beside its game's own. */
export const COMMON_KEYS = {
  format: v.literal(RECORD_FORMAT, (issue) => `must be ${RECORD_FORMAT}, not ${issue.received}`),
  seed: v.optional(wholeNumber(0, LARGEST_SEED)),
};

/** Which of some games a record is of. A newer format is refused first, as its keys may differ. */
export function gameOf<Name extends string>(data: unknown, games: readonly Name[]): Name {
  if (!isPlainObject(data)) throw new InputError("a game record must be a JSON object in { }");
  const { format, game } = respellKeys(data, ["format", "game"]);
  if (typeof format === "number" && format > RECORD_FORMAT) {
    throw new InputError(
      `it has record format ${format}, and this Boardglass reads format ${RECORD_FORMAT}; update Boardglass to open it`,
    );
  }
  if (game === undefined) throw new InputError(`"game" is missing, so this is not a game record`);
  return conform(v.object({ game: oneOf(games) }), { game }).game;
}

/** A record as the text of a file, with a line to each move. */
export function recordText(record: object): string {
  const lines = Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const isLong = key === "moves" && value.length > 0;
      const items = isLong && value.map((move: unknown) => `    ${JSON.stringify(move)}`);
      return `  "${key}": ${items ? `[\n${items.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${lines.join(",\n")}\n}\n`;
}
