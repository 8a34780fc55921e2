import * as v from "valibot";
import { InputError } from "../input/input-error.js";
import { parseJson } from "../input/json.js";
import { conform, isPlainObject, oneOf, respellKeys, wholeNumber } from "../input/schema.js";
import { LARGEST_SEED } from "./random.js";

/** The version of the record format that is written, and the newest that is read. */
export const RECORD_FORMAT = 1;

/** A text. */
export const aText = v.string((issue) => `must be a text in quotes, not ${issue.received}`);

/** A number, whose range the rules will check. */
export const aNumber = v.number((issue) => `must be a number, not ${issue.received}`);

/** An object with something for each of some players. */
export function byName<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Record<string, Item>> {
  return v.pipe(
    v.custom<Record<string, unknown>>(
      isPlainObject,
      (issue) => `must be an object in { }, not ${issue.received}`,
    ),
    v.record(v.string(), item),
  );
}

/** The keys that a record of any game may have, beside its game's own. */
export const COMMON_KEYS = {
  format: v.literal(RECORD_FORMAT, (issue) => `must be ${RECORD_FORMAT}, not ${issue.received}`),
  seed: v.optional(wholeNumber(0, LARGEST_SEED)),
  bots: v.optional(byName(aText)),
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

/** The data in the text of a record. */
export function parseRecord(text: string): unknown {
  const data = parseJson(text);
  if (!isPlainObject(data)) return data;
  const startIn = (record: unknown): unknown => respellKeys(record as object, ["start"]).start;
  const start = startIn(data);
  if (!isPlainObject(start) || !Object.keys(start).some((name) => /^\d$/.test(name))) return data;
  // The players in "start" are in the order of play, but JavaScript moves keys that are digits to
  // the front of an object. With a space before them, they stay where they are.
  const padded = startIn(parseJson(text.replace(/"(\d"\s*:)/g, '" $1')));
  return { order: Object.keys(padded as object).map((name) => name.trim()), ...data };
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
