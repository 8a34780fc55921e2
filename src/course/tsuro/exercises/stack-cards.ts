import { ts, type Exercise } from "../../exercises/exercise.js";

const withBodies = (deal: string, copy: string): string =>
  ts`
    import type { Random } from "boardglass/games/random.js";
    import type { Card } from "boardglass/games/tsuro/card.js";
    import type { CardSource } from "boardglass/games/tsuro/card-source.js";
    import type { Player } from "boardglass/games/tsuro/player.js";

    /** Deals some chosen cards first, and leaves the rest to another source. */
    export class Stacked implements CardSource {
      constructor(private top: Card[], private rest: CardSource) {}

      deal(players: readonly Player[], random: Random): void {
        DEAL
      }

      copy(): CardSource {
        COPY
      }
    }
  `
    .replace("DEAL", deal.replaceAll("\n", "\n    "))
    .replace("COPY", copy);

/** Composition: a source of cards that has another, and delegates to it. */
export const stackCards: Exercise = {
  id: "stack-cards",
  title: "Stack the cards",
  topic: "Tsuro",
  task: [
    "A test wants to choose the first cards of a game, whichever source deals the others. So `Stacked` does not inherit from a source, but keeps one in its field `rest`. Finish it, and our real `Game` will play with it unchanged.",
    [
      "`deal` fills the players' hands from `top`, one hand after the other, while it has cards. Each card is dealt once. A player who `isOut` gets none. Then it lets `rest` deal, always.",
      "`copy` gives a source in the same state, which later deals leave alone. Undo needs that.",
    ],
    "A player's `hand` has `isFull` and `add(card)`. `top.shift()` takes the first card off the list, and `[...top]` copies the list.",
  ],
  starter: withBodies("this.rest.deal(players, random);", "return this;"),
  setUp: ts`
    import { Random } from "boardglass/games/random.js";
    import { RandomSets } from "boardglass/games/tsuro/card-source.js";
    import { Deck } from "boardglass/games/tsuro/deck.js";
    import { DrawPile } from "boardglass/games/tsuro/draw-pile.js";
    import { Game } from "boardglass/games/tsuro/game.js";
    import { course } from "boardglass/games/tsuro/rules.js";
    import { Stacked } from "./answer.js";

    const { cards } = Deck.standard;
    const numbered = (...numbers: number[]) => numbers.map((number) => cards[number]);
    const gameWith = (source) => new Game(course(), 1, { source });

    /** Each player's cards, by their numbers in the deck. */
    const handsIn = ({ players }) =>
      players.map(({ hand }) => hand.cards.map((card) => cards.indexOf(card)).join(" "));
  `,
  examples: [
    {
      title: "The chosen cards come first, and a pile deals the others",
      code: ts`
        const game = gameWith(new Stacked(numbered(1, 2, 3, 4), new DrawPile(numbered(7, 8, 9))));
        check("the hands", handsIn(game), ["1 2 3", "4 7 8"]);
      `,
    },
    {
      title: "Any source can be the rest, even another stack",
      code: ts`
        const inner = new Stacked(numbered(2, 3), new RandomSets(numbered(9)));
        const game = gameWith(new Stacked(numbered(1), inner));
        check("the hands", handsIn(game), ["1 2 3", "9 9 9"]);
      `,
    },
    {
      title: "A player who is out gets nothing",
      code: ts`
        const game = gameWith(new DrawPile([]));
        const [a, b] = game.players;
        const players = [{ name: "A", isOut: true, hand: a.hand }, b];
        new Stacked(numbered(1, 2), new DrawPile([])).deal(players, new Random(1));
        check("the hands", handsIn(game), ["", "1 2"]);
      `,
    },
    {
      title: "The rest deals even while chosen cards are left",
      code: ts`
        let deals = 0;
        const counter = { deal: () => deals++, copy: () => counter };
        const game = gameWith(new Stacked(numbered(1, 2, 3, 4, 5, 6, 7), counter));
        check("the deals of the rest", deals, 1);
      `,
    },
    {
      title: "The next deal goes on where the last one stopped",
      code: ts`
        const game = gameWith(new Stacked(numbered(1, 2, 3, 4, 5, 6, 7), new DrawPile(numbered(9))));
        for (const { hand } of game.players) hand.remove(hand.cards[0]);
        game.source.deal(game.players, new Random(1));
        check("the hands", handsIn(game), ["2 3 7", "5 6 9"]);
      `,
    },
    {
      title: "A copy deals the same cards again",
      code: ts`
        const pile = new DrawPile(numbered(11, 12, 13, 14));
        const source = new Stacked(numbered(1, 2, 3, 4, 5, 6, 7, 8), pile);
        gameWith(source); // This takes six cards.
        const copy = source.copy();
        const first = gameWith(source);
        const game = gameWith(copy);
        check("the hands from the copy", handsIn(game), handsIn(first));
      `,
    },
  ],
  shows: { variable: "game", view: "Players" },
  hints: [
    "Go through the players with `for (const player of players)`, before the line that is there.",
    "For each player who is not out: while the hand is not full and `this.top.length > 0`, add the first card.",
    "A copy is a `new Stacked`. Both of its parts change when it deals, so both must be copied, and `rest` knows how to copy itself.",
  ],
  solution: withBodies(
    ts`
      for (const { hand, isOut } of players) {
        while (!isOut && !hand.isFull && this.top.length > 0) hand.add(this.top.shift()!);
      }
      this.rest.deal(players, random);
    `,
    "return new Stacked([...this.top], this.rest.copy());",
  ),
};
