import { ts, type Exercise } from "../../exercises/exercise.js";

/** From index cards to methods: each class answers for what it knows, and asks for the rest. */
export const shareWork: Exercise = {
  id: "share-work",
  title: "Share out the work",
  topic: "Ludo",
  task: [
    "This `Game` finds the winner by reaching through its players into their tokens, and it believes that every goal begins at 40. Make the code follow these three cards.",
    [
      "`Token` knows whether it is in the goal: its `progress` has reached `goalBegins`.",
      "`Player` tells whether it has finished: all its tokens are in the goal. It works with `Token`.",
      "`Game` names the winner: the player who has finished, if any. It works with `Player`, and with nobody else.",
    ],
    "Two of the examples test one class alone. They replace its collaborators with stand-ins, which can do only what their card says.",
  ],
  starter: ts`
    export class Token {
      constructor(readonly progress: number, readonly goalBegins: number) {}

      isInGoal(): boolean {
        return false;
      }
    }

    export class Player {
      constructor(readonly name: string, readonly tokens: Token[]) {}

      hasFinished(): boolean {
        return false;
      }
    }

    export class Game {
      constructor(readonly players: Player[]) {}

      winner(): string | undefined {
        for (const player of this.players) {
          if (player.tokens[0].progress >= 40 && player.tokens[1].progress >= 40) {
            return player.name;
          }
        }
        return undefined;
      }
    }
  `,
  setUp: ts`
    import { Game, Player, Token } from "./answer.js";

    /** A stand-in for a token, whose progress nobody else may see. */
    const tokenThatSays = (answer: boolean) => ({
      isInGoal: () => answer,
      get progress() {
        throw new Error("Player looks at a token's progress. Ask the token instead.");
      },
    });

    /** A stand-in for a player, whose tokens nobody else may see. */
    const playerThatSays = (name: string, answer: boolean) => ({
      name,
      hasFinished: () => answer,
      get tokens() {
        throw new Error("Game looks at a player's tokens. Ask the player instead.");
      },
    });
  `,
  examples: [
    {
      title: "A token knows whether it is in the goal",
      code: ts`
        const subject = new Token(40, 40);
        check("at 40 of 40", subject.isInGoal(), true);
        check("at 39 of 40", new Token(39, 40).isInGoal(), false);
        check("at 25 of 24", new Token(25, 24).isInGoal(), true);
      `,
    },
    {
      title: "A player asks each of its tokens",
      code: ts`
        const subject = new Player("A", [true, true].map(tokenThatSays));
        check("with both in the goal", subject.hasFinished(), true);
        const ofFour = new Player("B", [true, true, false, true].map(tokenThatSays));
        check("with three of four in the goal", ofFour.hasFinished(), false);
      `,
    },
    {
      title: "The game asks only its players",
      code: ts`
        const subject = new Game([playerThatSays("A", false), playerThatSays("B", true)]);
        check("the winner", subject.winner(), "B");
        check("the winner so far", new Game([playerThatSays("A", false)]).winner(), undefined);
      `,
    },
    {
      title: "Together they manage a smaller board",
      code: ts`
        const subject = new Game([
          new Player("A", [new Token(24, 24), new Token(3, 24)]),
          new Player("B", [new Token(25, 24), new Token(24, 24)]),
        ]);
        check("the winner", subject.winner(), "B");
      `,
    },
  ],
  shows: { variable: "subject" },
  hints: [
    "Begin with the class that needs nobody. `Token` has both numbers, so it can compare them.",
    "`for (const token of this.tokens)` goes through the tokens. One that is not in the goal settles the answer.",
    "In `winner`, the whole condition becomes one question to the player.",
  ],
  solution: ts`
    export class Token {
      constructor(readonly progress: number, readonly goalBegins: number) {}

      isInGoal(): boolean {
        return this.progress >= this.goalBegins;
      }
    }

    export class Player {
      constructor(readonly name: string, readonly tokens: Token[]) {}

      hasFinished(): boolean {
        return this.tokens.every((token) => token.isInGoal());
      }
    }

    export class Game {
      constructor(readonly players: Player[]) {}

      winner(): string | undefined {
        return this.players.find((player) => player.hasFinished())?.name;
      }
    }
  `,
};
