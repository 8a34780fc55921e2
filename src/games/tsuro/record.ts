import * as v from "valibot";
import { InputError, within } from "../../input/input-error.js";
import { conform, listOf, objectOf, oneOf, respell, wholeNumber } from "../../input/schema.js";
import { aNumber, aText, byName, COMMON_KEYS, gameOf, RECORD_FORMAT } from "../record.js";
import { Card } from "./card.js";
import { checkDeal, redeal, type Deal } from "./dealing.js";
import { DrawPile } from "./draw-pile.js";
import type { Game } from "./game.js";
import type { Port } from "./port.js";
import { Refusal } from "./refusal.js";
import { PRESETS } from "./rules.js";
import { setUp } from "./set-up.js";
import { Spot } from "./spot.js";

const RECORD = objectOf({
  ...COMMON_KEYS,
  game: oneOf(["tsuro"]),
  rules: oneOf(["course", "official"]),
  options: v.optional(objectOf({ size: v.optional(aNumber) })),
  start: byName(v.nullable(objectOf({ row: aNumber, col: aNumber, port: wholeNumber(1, 8) }))),
  order: v.optional(listOf(aText)),
  moves: listOf(
    objectOf({ card: aText, turns: v.optional(wholeNumber(0, 3)), row: aNumber, col: aNumber }),
  ),
  hands: v.optional(byName(listOf(aText))),
  pile: v.optional(listOf(aText)),
  dragon: v.nullish(aText),
});

/** What happened in a game of Tsuro, as plain data. */
export type TsuroRecord = v.InferOutput<typeof RECORD>;

type Cards = Pick<TsuroRecord, "hands" | "pile" | "dragon">;

/** The game that a record describes. Every move is checked against the rules. */
export function fromRecord(data: unknown): Game {
  gameOf(data, ["tsuro"]);
  const record = conform(RECORD, data);
  const cards = record.moves.map(({ card, turns = 0 }, index) =>
    within(`move ${index + 1}`, () => Card.parse(card).rotated(turns)),
  );
  const dealt = record.hands && replayAsDealt(record, cards);
  if (dealt) return dealt;

  // What was held along the way is not known, so each player is given just the card that is laid.
  let game = openingOf(record);
  record.moves.forEach(({ row, col }, index) => {
    const card = cards[index] as Card;
    const name = game.toMove;
    if (name) game = redeal(game, { hands: new Map([[name, [card.rotated(-card.turns)]]]) });
    const verdict = game.attempt(card, row, col);
    if (!(verdict instanceof Refusal)) return;
    const attempt = name ? ` (${name} lays ${card.code} on row ${row}, column ${col})` : "";
    throw new InputError(`move ${index + 1}${attempt}: ${verdict.reason}`, { cause: verdict });
  });
  const deal = dealOf(record, game.names);
  checkDeal(game, deal);
  return redeal(game, deal);
}

/** The record of a game, with the cards that it needs to go on. */
export function toRecord(game: Game): TsuroRecord {
  const start = Object.fromEntries(game.tokens.map(({ name, start }) => [name, placeOf(start)]));
  const laid = game.placements;
  return {
    format: RECORD_FORMAT,
    game: "tsuro",
    rules: game.rules.name,
    options: { size: game.rules.size },
    seed: game.seed,
    start,
    // Many programs sort the keys of an object, so those of `start` cannot be trusted with this.
    order: [...game.names],
    moves: laid.map(({ card: { code, turns }, row, col }) => ({ card: code, turns, row, col })),
    ...cardsOf(game),
  };
}

/** How a game stands, as `replay --json` prints it. */
export function summaryOf({ isOver, toMove, winners, tokens }: Game): object {
  const places = tokens.map(({ name, place }) => [name, placeOf(place)]);
  return { over: isOver, toMove, winners, tokens: Object.fromEntries(places) };
}

function openingOf({ rules, options, start, order, seed }: TsuroRecord): Game {
  const players = order ?? Object.keys(start);
  if (String([...players].sort()) !== String(Object.keys(start).sort())) {
    throw new InputError(`"order" must name each player of "start" once`);
  }
  const preset = PRESETS[rules]({ ...options, players });
  const places = players.map((name) => start[name]);
  const starts = places.flatMap((at) => (at ? new Spot(at.row, at.col, at.port as Port) : []));
  const skipped = places.slice(0, starts.length).findIndex((at) => !at);
  if (skipped >= 0) throw new InputError(`"start": ${players[skipped]} has no start`);
  return within('"start"', () => setUp(preset, starts, seed));
}

/** The game with its earlier hands too, if its seed deals the very cards that the record has. */
function replayAsDealt(record: TsuroRecord, cards: readonly Card[]): Game | undefined {
  const game = openingOf(record);
  const isLegal = record.moves.every(
    ({ row, col }, index) => !(game.attempt(cards[index] as Card, row, col) instanceof Refusal),
  );
  // The keys of `hands` may come in any order.
  const textOf = ({ hands = {}, pile, dragon }: Cards): string =>
    JSON.stringify([Object.entries(hands).sort(), pile, dragon]);
  return isLegal && textOf(cardsOf(game)) === textOf(record) ? game : undefined;
}

function cardsOf({ players, source }: Game): Cards {
  const codes = (cards: readonly Card[]): string[] => cards.map((card) => card.code);
  const hands = Object.fromEntries(players.map(({ name, hand }) => [name, codes(hand.cards)]));
  if (!(source instanceof DrawPile)) return { hands };
  return { hands, pile: codes(source.cards), dragon: source.dragon ?? null };
}

function dealOf({ hands = {}, pile, dragon }: TsuroRecord, names: readonly string[]): Deal {
  const known = (name: string): string => (names.includes(name) ? name : respell(name, names));
  const parse = (place: string, codes: string[]): Card[] =>
    within(place, () => codes.map((code) => Card.parse(code)));
  const held = new Map<string, Card[]>();
  for (const [name, codes] of Object.entries(hands)) {
    held.set(known(name), parse(`"hands", "${name}"`, codes));
  }
  return {
    hands: held,
    pile: pile && parse('"pile"', pile),
    dragon: dragon ? known(dragon) : undefined,
  };
}

function placeOf(spot: Spot | undefined): TsuroRecord["start"][string] {
  return spot ? { row: spot.row, col: spot.col, port: spot.port } : null;
}
