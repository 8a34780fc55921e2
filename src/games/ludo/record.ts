import * as v from "valibot";
import { InputError, within } from "../../input/input-error.js";
import { conform, listOf, objectOf, oneOf, wholeNumber } from "../../input/schema.js";
import { aNumber, COMMON_KEYS, gameOf, RECORD_FORMAT } from "../record.js";
import { dimensionsOf, resized } from "./dimensions.js";
import type { Game, Position } from "./game.js";
import type { Player } from "./player.js";
import { Refusal } from "./refusal.js";
import { PRESETS, SEATS, type Seat } from "./rules.js";
import { placeByHand, placingOf, setUp, type Placing } from "./set-up.js";

const aRoll = wholeNumber(1, 6);
const progressList = v.optional(listOf(v.nullable(aNumber)));
const placing = v.optional(
  objectOf({ A: progressList, B: progressList, C: progressList, D: progressList }),
);

const RECORD = objectOf({
  ...COMMON_KEYS,
  game: oneOf(["ludo"]),
  rules: oneOf(["course", "classic"]),
  options: v.optional(
    objectOf({
      players: v.optional(aNumber),
      size: v.optional(aNumber),
      ring: v.optional(aNumber),
      lap: v.optional(aNumber),
      goal: v.optional(aNumber),
      tokens: v.optional(aNumber),
      capturedTo: v.optional(oneOf(["corner", "start"])),
    }),
  ),
  tokens: placing,
  toMove: v.optional(oneOf(SEATS)),
  moves: listOf(objectOf({ placed: placing, roll: aRoll, token: v.nullish(wholeNumber(1, 4)) })),
  placed: placing,
  roll: v.optional(aRoll),
});

/** What happened in a game of Ludo, as plain data. */
export type LudoRecord = v.InferOutput<typeof RECORD>;

/** The game that a record describes. Every move is checked against the rules. */
export function fromRecord(data: unknown): Game {
  gameOf(data, ["ludo"]);
  const record = conform(RECORD, data);
  const { options = {} } = record;
  const rules = within('"options"', () => resized(PRESETS[record.rules](options), options));
  const game = setUp(rules, record.tokens ?? {}, record.toMove, record.seed);
  record.moves.forEach(({ placed, roll, token }, index) => {
    if (placed) within(`move ${index + 1}: "placed"`, () => placeByHand(game, placed));
    const verdict = game.attempt(roll, token ?? undefined);
    if (!(verdict instanceof Refusal)) return;
    const attempt = describeAttempt(verdict, token ?? undefined);
    throw new InputError(`move ${index + 1}${attempt}: ${verdict.reason}`, { cause: verdict });
  });
  const { placed } = record;
  if (placed) within('"placed"', () => placeByHand(game, placed));
  if (record.roll && game.isOver) throw new InputError(`"roll" is given, but the game is over`);
  if (record.roll) game.roll(record.roll);
  return game;
}

/** The record of a game. It also says where tokens were put by hand between the moves. */
export function toRecord(game: Game): LudoRecord {
  const { name, seats, capturedTo } = game.rules;
  const replay = openingOf(game);
  const isEmpty = replay.tokens.every((token) => token.isInCorner);
  const opening = {
    ...(!isEmpty && { tokens: placingOf(replay) }),
    toMove: replay.toMove ?? undefined,
  };
  const placedToReach = (position: Position): { placed?: Placing } => {
    if (position.shows(replay.tokens)) return {};
    replay.restore(position);
    return { placed: placingOf(replay) };
  };
  const moves = game.moves.map((move) => {
    const placed = placedToReach(move.before);
    move.applyTo(replay);
    return { ...placed, roll: move.roll, ...(move.advance && { token: move.advance.number }) };
  });
  return {
    format: RECORD_FORMAT,
    game: "ludo",
    rules: name,
    options: { players: seats.length, ...dimensionsOf(game.rules), capturedTo },
    seed: game.seed,
    ...opening,
    moves,
    ...placedToReach(game.position()),
    ...(game.turn && { roll: game.turn.roll }),
  };
}

/** How a game stands, as `replay --json` prints it. */
export function summaryOf(game: Game): {
  over: boolean;
  toMove: Seat | null;
  ranking: readonly Seat[];
  tokens: Placing;
} {
  return { over: game.isOver, toMove: game.toMove, ranking: game.ranking, tokens: placingOf(game) };
}

/** The game before its first move, in a position that `setUp` gives back as it was. */
function openingOf(game: Game): Game {
  const opening = (game.moves[0]?.before ?? game.position()).toGame();
  // `setUp` ranks whoever is home, and the game has not ranked a player who was put there by hand.
  const isRanked = ({ seat, hasFinished }: Player): boolean =>
    !hasFinished || opening.ranking.includes(seat);
  if (!opening.players.every(isRanked)) for (const token of opening.tokens) token.returnToCorner();
  return opening;
}

function describeAttempt({ before, roll }: Refusal, token: number | undefined): string {
  if (!before.toMove) return "";
  return ` (${before.toMove} rolls ${roll} and ${token ? `moves token ${token}` : "passes"})`;
}
