import { ts, type Exercise } from "../../exercises/exercise.js";

/** One point with two names. */
export const crossEdge: Exercise = {
  id: "cross-edge",
  title: "Step into the next cell",
  topic: "Tsuro",
  task: [
    "Where two cells touch, one point has two names: port 3 of a cell is port 8 of its neighbour on the right. Given one name, return the other.",
    "Rows count downwards and columns to the right. The ports of a cell are numbered clockwise: 1 and 2 at the top, 3 and 4 on the right, 5 and 6 at the bottom, 7 and 8 on the left. Do not worry about the rim: row 0 is a fine answer.",
  ],
  starter: ts`
    type Spot = { row: number; col: number; port: number };

    /** The same point, as the neighbouring cell knows it. */
    export function across({ row, col, port }: Spot): Spot {
      if (port === 3) return { row, col: col + 1, port: 8 };
      return { row, col, port };
    }
  `,
  setUp: ts`
    import { Card } from "boardglass/games/tsuro/card.js";
    import { across } from "./answer.js";

    /** Its straight paths end at the ports that face each other. */
    const card = Card.parse("16 25 38 47");
  `,
  examples: [
    {
      title: "The right side meets the next column",
      code: ts`
        check("port 3", across({ row: 2, col: 5, port: 3 }), { row: 2, col: 6, port: 8 });
        check("port 4", across({ row: 2, col: 5, port: 4 }), { row: 2, col: 6, port: 7 });
      `,
    },
    {
      title: "The top meets the row above",
      code: ts`
        check("port 1", across({ row: 2, col: 5, port: 1 }), { row: 1, col: 5, port: 6 });
        check("port 2", across({ row: 1, col: 3, port: 2 }), { row: 0, col: 3, port: 5 });
      `,
    },
    {
      title: "Across and back again leads home, from every port",
      code: ts`
        for (let port = 1; port <= 8; port++) {
          const spot = { row: 4, col: 2, port };
          check("the port across from " + port, across(spot).port, card.exitFor(port));
          check("the way back from port " + port, across(across(spot)), spot);
        }
      `,
    },
  ],
  shows: { variable: "card" },
  hints: [
    "Draw two cells side by side and number their ports. Both count clockwise, so along the shared side they count in opposite directions.",
    "The ports that touch are 1 and 6, 2 and 5, 3 and 8, 4 and 7. A list that you look the port up in is clearer than a formula.",
    "There are two questions: which cell, and which port. The cell depends only on the side, so four cases are enough.",
  ],
  solution: ts`
    type Spot = { row: number; col: number; port: number };

    const FACING: Record<number, number> = { 1: 6, 2: 5, 3: 8, 4: 7, 5: 2, 6: 1, 7: 4, 8: 3 };

    /** The same point, as the neighbouring cell knows it. */
    export function across({ row, col, port }: Spot): Spot {
      const facing = FACING[port];
      if (port <= 2) return { row: row - 1, col, port: facing };
      if (port <= 4) return { row, col: col + 1, port: facing };
      if (port <= 6) return { row: row + 1, col, port: facing };
      return { row, col: col - 1, port: facing };
    }
  `,
};
