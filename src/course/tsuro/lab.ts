import * as bots from "../../games/tsuro/bots.js";
import type { Game } from "../../games/tsuro/game.js";
import * as moves from "../../games/tsuro/move.js";
import { ts } from "../exercises/exercise.js";
import type { LabDefinition } from "../lab/definition.js";

const nameOf = ({ row, col }: { row: number; col: number }): string => `cell ${row},${col}`;

/** Tsuro in the lab. A loss is a token put out, and its place is the cell of the card that did it. */
export const lab: LabDefinition<Game> = {
  rules: "official",
  contestants: ["random", "survivor"],
  rivals: ["survivor"],
  lengthUnit: "cards",
  modules: { "tsuro/bots": bots, "tsuro/move": moves },

  starterBot: ts`
    import type { Game } from "boardglass/games/tsuro/game.js";
    import { Placement, type Move } from "boardglass/games/tsuro/move.js";

    /** How good a move is. The move with the highest score is played. */
    export function score(move: Move, game: Game): number {
      // Under the official rules, the first move lays no card: it chooses where to start.
      if (!(move instanceof Placement)) return 0;
      // Where the card takes your token, if it does: the spot has a "row" and a "col".
      const spot = move.journeys.find((journey) => journey.token === move.player)?.end;

      if (move.putsOut(move.player)) return -100;
      return move.journeys.filter((journey) => journey.isFatal).length;
    }
  `,

  heatMap: {
    loss: "knock-out",
    placesOf: ({ grid }) =>
      grid.cells.map((cell) => ({ name: nameOf(cell), row: cell.row, column: cell.col })),

    lossesIn: ({ placements }) =>
      placements.flatMap((placement) =>
        placement.journeys
          .filter((journey) => journey.isFatal)
          .map(() => ({ place: nameOf(placement), move: placement.number })),
      ),
  },

  stateOf: ({ moveCount, grid, players }) =>
    `${moveCount} ${grid.emptyCells.length} ${players.map(({ hand }) => hand.cards.length)}`,
};
