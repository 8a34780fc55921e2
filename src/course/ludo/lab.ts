import * as bots from "../../games/ludo/bots.js";
import { cellOf } from "../../games/ludo/cross.js";
import type { Game } from "../../games/ludo/game.js";
import { ts } from "../exercises/exercise.js";
import type { LabDefinition } from "../lab/definition.js";

/** Ludo in the lab. A loss is a capture, and its place is the square on which it happens. */
export const lab: LabDefinition<Game> = {
  rules: "course",
  contestants: ["random", "runner", "aggressive", "look-ahead"],
  rivals: ["random", "runner", "look-ahead"],
  lengthUnit: "rolls",
  modules: { "ludo/bots": bots },

  starterBot: ts`
    import { riskTo } from "boardglass/games/ludo/bots.js";
    import type { Game } from "boardglass/games/ludo/game.js";
    import type { Move } from "boardglass/games/ludo/move.js";

    /** How good a move is. The move with the highest score is played. */
    export function score(move: Move, game: Game): number {
      // The token's name, its progress before and after, and the name of any victim.
      const { token, from, to, captures } = move.advance;
      // The chance, from 0 to 1, that the token is captured where it lands.
      const risk = riskTo(move.gameAfter().tokenNamed(token));

      return captures ? 1 : 0;
    }
  `,

  heatMap: {
    loss: "capture",
    placesOf: ({ board, players }) =>
      board.ring.map((square) => {
        const [row, column] = cellOf(square);
        const startOf = players.find(({ route }) => route.start === square)?.seat;
        return { name: `square ${square.index}`, row, column, startOf };
      }),

    lossesIn: (game) =>
      game.moves
        .filter(({ advance }) => advance?.captures)
        .map(({ advance, seat, number }) => {
          const square = game.playerAt(seat).route.squareAt(advance?.to ?? 0);
          return { place: `square ${square?.index}`, move: number };
        }),
  },

  stateOf: ({ moveCount, turn, tokens }) =>
    `${moveCount} ${turn?.roll} ${tokens.map((token) => token.progress)}`,
};
