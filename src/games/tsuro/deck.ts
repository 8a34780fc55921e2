import { counted } from "../../moldable/label.js";
import { search, searches, type Search } from "../../moldable/tools.js";
import { picture, stack, table, views, type View } from "../../moldable/view.js";
import { cardIcon } from "./card-views.js";
import { Card, type Pair } from "./card.js";
import { drawCards } from "./drawing/card.js";
import { PORTS, type Port } from "./port.js";

/** Every way to join some ports in pairs. For all eight there are 7 × 5 × 3 = 105. */
export function pairings(ports: readonly Port[] = PORTS): Pair[][] {
  const [first, ...others] = ports;
  if (!first) return [[]];
  return others.flatMap((partner) => {
    const rest = others.filter((port) => port !== partner);
    return pairings(rest).map((pairs): Pair[] => [[first, partner], ...pairs]);
  });
}

/** Some cards, of which no two can be turned into each other. */
export class Deck {
  /** The 35 cards of the game: all that there can be. */
  static readonly standard: Deck = new Deck(pairings().map((pairs) => new Card(pairs)));

  /** One card of each shape. */
  readonly cards: readonly Card[];

  /** Keeps the first card of each shape. */
  constructor(candidates: readonly Card[]) {
    const byShape = new Map<string, Card>();
    for (const card of candidates) if (!byShape.has(card.shape)) byShape.set(card.shape, card);
    this.cards = [...byShape.values()];
  }

  /** The cards that look different in so many of their four rotations. */
  withOrientations(count: number): Card[] {
    return this.cards.filter((card) => card.orientations.length === count);
  }

  /** The cards that are left when those of some shapes are taken out. */
  without(taken: readonly Card[]): Card[] {
    const shapes = new Set(taken.map((card) => card.shape));
    return this.cards.filter((card) => !shapes.has(card.shape));
  }

  toString(): string {
    return `Deck of ${counted(this.cards.length, "card")}`;
  }

  [views](): View[] {
    const group = (orientations: number): View => {
      const cards = this.withOrientations(orientations);
      const title = `${counted(cards.length, "card")} with ${counted(orientations, "orientation")}`;
      return picture(title, () => drawCards(cards));
    };
    return [
      stack("By symmetry", () => [1, 2, 4].map(group)),
      table("Cards", () => this.cards, {
        Card: cardIcon,
        Pairs: (card) => card.code,
        Looks: (card) => card.orientations.length,
      }),
    ];
  }

  [searches](): Search[] {
    return [search("Cards", () => this.cards)];
  }
}
