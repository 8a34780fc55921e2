import type { Change, Comparison } from "../../design/comparison.js";
import { ts } from "../../exercises/exercise.js";

const [OURS, SUBCLASSED] = [
  "games/tsuro/card-source.ts",
  "course/tsuro/alternatives/dealing-game.ts",
];

/** A demo that prints the hands of a `game`. It calls the edited module `edited`. */
const printing = (file: string, setUp: string): string =>
  `import { Card } from "boardglass/games/tsuro/card.js";
  import { randomAt } from "boardglass/games/random.js";
  import { DrawPile } from "boardglass/games/tsuro/draw-pile.js";
  import { Game } from "boardglass/games/tsuro/game.js";
  import { course } from "boardglass/games/tsuro/rules.js";
  import * as edited from "boardglass/${file}";
  const card = Card.parse("16 25 38 47");
  ${setUp}
  for (const { hand } of game.players) console.log(String(hand));`;

const withSource = (source: string): string =>
  printing(OURS, `const game = new Game(course(), 1, { source: ${source} });`);

const withGame = (game: string): string =>
  printing(SUBCLASSED, `const game = ${game}; game.deal(randomAt(1, 0));`);

const newSource: Change = {
  title: "A new way to deal",
  task: "For a test, whoever has run out gets one card, and always the same.",
  solutions: [
    {
      file: OURS,
      edits: [
        {
          adds: "SameCard",
          code: ts`
            export class SameCard implements CardSource {
              constructor(private card: Card) {}

              deal(players: readonly Player[]): void {
                for (const { hand } of players)
                  if (hand.isEmpty) hand.add(this.card);
              }

              copy(): CardSource { return this; }
            }
          `,
        },
      ],
      demo: withSource("new edited.SameCard(card)"),
    },
    {
      file: SUBCLASSED,
      edits: [
        {
          adds: "SameCardGame",
          code: ts`
            export class SameCardGame extends DealingGame {
              constructor(rules: Rules, private card: Card) {
                super(rules);
              }

              deal(): void {
                for (const { hand } of this.players)
                  if (hand.isEmpty) hand.add(this.card);
              }
            }
          `,
        },
      ],
      demo: withGame("new edited.SameCardGame(course(), card)"),
    },
  ],
  prints: "Hand of A, 1 card\nHand of B, 1 card",
  lesson: "A tie. Both designs are polymorphic, so neither opens anything.",
};

const twoSources: Change = {
  title: "Two ways at once",
  task: "Deal from the pile. When that is used up, whoever has run out gets a random set. To try it, the pile has one card.",
  solutions: [
    {
      file: OURS,
      edits: [
        {
          adds: "Both",
          code: ts`
            export class Both implements CardSource {
              constructor(private a: CardSource,
                          private b: CardSource) {}

              deal(players: readonly Player[], random: Random) {
                this.a.deal(players, random);
                this.b.deal(players, random);
              }

              copy(): CardSource {
                return new Both(this.a.copy(), this.b.copy());
              }
            }
          `,
        },
      ],
      demo: withSource("new edited.Both(new DrawPile([card]), new edited.RandomSets())"),
    },
    {
      file: SUBCLASSED,
      edits: [
        {
          adds: "PileThenSetsGame",
          code: ts`
            export class PileThenSetsGame extends PileGame {
              override deal(random: Random): void {
                super.deal(random);
                // Copied from RandomSetsGame.
                for (const { hand } of this.players) {
                  if (!hand.isEmpty) continue;
                  while (!hand.isFull)
                    hand.add(random.pick(Deck.standard.cards));
                }
              }
            }
          `,
        },
      ],
      demo: withGame("new edited.PileThenSetsGame(course(), [card])"),
    },
  ],
  prints: "Hand of A, 1 card\nHand of B, 3 cards",
  lesson:
    "The counts do not decide this one, so read the code. `Both` knows nothing of dealing, and joins any two sources, even those not yet written. The subclass serves one pair, and has a copy of a rule that must now be kept right in two places.",
};

/** A game that has a source of cards, beside one that is subclassed to deal. */
export const SOURCE_DESIGNS: Comparison = {
  designs: ["Ours: a game has a source", "Not chosen: a subclass of the game"],
  changes: [newSource, twoSources],
};
