import { ts, type Exercise } from "../../exercises/exercise.js";

/** Equality up to rotation. */
export const countCards: Exercise = {
  id: "count-cards",
  title: "Keep one card of each shape",
  topic: "Tsuro",
  task: [
    "Eight ports can be paired in 105 ways, yet the box holds only 35 cards, because a card that has been turned is still the same card. Finish `distinct`, so that it keeps the first card of each shape and drops those that can be turned into it.",
    "`card.rotated(turns)` gives a turned card. `card.looksLike(other)` tells whether two cards, as they lie, join the same ports.",
  ],
  starter: ts`
    import type { Card } from "boardglass/games/tsuro/card.js";

    /** The cards without those that repeat an earlier one. */
    export function distinct(cards: Card[]): Card[] {
      const kept: Card[] = [];
      for (const card of cards) {
        if (!kept.some((other) => card.looksLike(other))) kept.push(card);
      }
      return kept;
    }
  `,
  setUp: ts`
    import { picture, views } from "boardglass";
    import { Card } from "boardglass/games/tsuro/card.js";
    import { pairings } from "boardglass/games/tsuro/deck.js";
    import { drawCards } from "boardglass/games/tsuro/drawing/card.js";
    import { distinct } from "./answer.js";

    /** The cards that your function keeps. */
    class Kept {
      readonly cards: Card[];

      constructor(all: Card[]) {
        this.cards = distinct(all);
      }

      [views]() {
        return [picture("Cards", () => drawCards(this.cards))];
      }
    }
  `,
  examples: [
    {
      title: "Different cards are kept, and a copy is not",
      code: ts`
        const codes = ["12 34 56 78", "16 25 38 47", "12 34 56 78"];
        const kept = new Kept(codes.map((code) => Card.parse(code)));
        check("the cards", kept.cards.map((card) => card.code), ["12 34 56 78", "16 25 38 47"]);
      `,
    },
    {
      title: "A card that is turned any way is the same card",
      code: ts`
        const card = Card.parse("12 35 47 68");
        const kept = new Kept([card, card.rotated(1), card.rotated(2), card.rotated(3)]);
        check("the cards", kept.cards, [card]);
      `,
    },
    {
      title: "105 pairings make 35 cards",
      code: ts`
        const kept = new Kept(pairings().map((pairs) => new Card(pairs)));
        check("the number of cards", kept.cards.length, 35);
      `,
    },
  ],
  shows: { variable: "kept" },
  hints: [
    "Give the question a function of its own: `sameShape(card, other)`. The loop can then stay as it is.",
    "A card can lie in four ways. Two cards have the same shape if any one of the four looks like the other card.",
    "`[0, 1, 2, 3].some((turns) => …)` is true if the condition holds for at least one of the numbers.",
  ],
  solution: ts`
    import type { Card } from "boardglass/games/tsuro/card.js";

    /** The cards without those that repeat an earlier one. */
    export function distinct(cards: Card[]): Card[] {
      const kept: Card[] = [];
      for (const card of cards) {
        if (!kept.some((other) => sameShape(card, other))) kept.push(card);
      }
      return kept;
    }

    function sameShape(card: Card, other: Card): boolean {
      return [0, 1, 2, 3].some((turns) => card.rotated(turns).looksLike(other));
    }
  `,
};
