// Giving a game that is under way other cards: those that a record names, or else fresh ones.
import { InputError } from "../../input/input-error.js";
import { randomAt } from "../random.js";
import type { Card } from "./card.js";
import { Deck } from "./deck.js";
import { DrawPile } from "./draw-pile.js";
import type { Game } from "./game.js";
import { HAND_SIZE } from "./hand.js";

/** What is known of the cards that are not on the grid. */
export interface Deal {
  /** The cards of some players, by name. */
  readonly hands: ReadonlyMap<string, readonly Card[]>;
  /** The top of the pile. */
  readonly pile?: readonly Card[];
  /** Who holds the dragon tile. */
  readonly dragon?: string;
}

/** The same board with the cards of a deal. What the deal leaves open is dealt by chance. */
export function redeal(game: Game, { hands, pile = [], dragon }: Deal): Game {
  const random = randomAt(game.seed + 1, game.moveCount);
  const known = [...game.grid.cards, ...[...hands.values()].flat(), ...pile];
  const source = game.rules.hasPile
    ? new DrawPile([...pile, ...random.shuffled(Deck.standard.without(known))], dragon)
    : game.source.copy();
  const held = game.names.map((name) => hands.get(name) ?? []);
  const dealt = game.position().toGame({ source, hands: held });
  const inOrder = game.toMove ? dealt.clockwiseFrom(game.toMove) : dealt.players;
  const unknown = inOrder.filter((player) => !hands.has(player.name));
  if (unknown.length > 0) source.deal(unknown, random);
  return dealt.snapshot();
}

/** Refuses a deal that cannot be, with its cause. */
export function checkDeal(game: Game, { hands, pile, dragon }: Deal): void {
  for (const name of [...hands.keys(), ...(dragon ? [dragon] : [])]) {
    if (!game.names.includes(name)) throw impossible(`no player is called ${JSON.stringify(name)}`);
  }
  for (const [name, { length }] of hands) {
    const { isOut } = game.playerNamed(name);
    if (length > HAND_SIZE) throw impossible(`${name} holds ${length}, but 3 fill a hand`);
    if (isOut && length > 0) throw impossible(`${name} is out, but holds cards`);
    if (!isOut && length === 0 && !game.rules.hasPile) throw impossible(`${name} holds none`);
  }
  if (!game.rules.hasPile) {
    if (pile || dragon) throw impossible("the course rules have no pile and no dragon tile");
    return;
  }
  const shapes = new Set(game.grid.cards.map((card) => card.shape));
  for (const { shape, code } of [...[...hands.values()].flat(), ...(pile ?? [])]) {
    if (shapes.has(shape)) throw impossible(`${code} is there twice, but the deck has it once`);
    shapes.add(shape);
  }
  const areAllEmpty = game.players.every((p) => p.isOut || hands.get(p.name)?.length === 0);
  if (areAllEmpty && !game.isOver) throw impossible("nobody holds one, though some are left");
}

function impossible(cause: string): InputError {
  return new InputError(`the cards are impossible: ${cause}`);
}
