import { ts, type Exercise } from "../../exercises/exercise.js";

/** A loop with two ways out. */
export const followPath: Exercise = {
  id: "follow-path",
  title: "Follow a path",
  topic: "Tsuro",
  task: [
    'A token stands at a spot: one port of the cell that it faces. If that cell has a card, the token crosses it, and then faces the next cell. Return the spot at which it comes to rest before an empty cell, or `"out"` if it leaves the grid. The code below crosses only one card.',
    [
      "`grid.cellOf(spot)` is the spot's cell, or `undefined` off the grid.",
      "`cell.card` is `undefined` while the cell is empty.",
      "`card.exitFor(port)` is the other end of a path, and `spot.across()` steps into the next cell.",
    ],
  ],
  starter: ts`
    import type { Grid } from "boardglass/games/tsuro/grid.js";
    import { Spot } from "boardglass/games/tsuro/spot.js";

    export function followPath(grid: Grid, start: Spot): Spot | "out" {
      const card = grid.cellOf(start)?.card;
      if (!card) return start;
      return new Spot(start.row, start.col, card.exitFor(start.port)).across();
    }
  `,
  setUp: ts`
    import { Card } from "boardglass/games/tsuro/card.js";
    import { course } from "boardglass/games/tsuro/rules.js";
    import { setUp } from "boardglass/games/tsuro/set-up.js";
    import { Spot } from "boardglass/games/tsuro/spot.js";
    import { followPath } from "./answer.js";

    const X = new Spot(1, 1, 8);

    /** A grid with X at its top left, and these cards along the first row. */
    function gridWith(...codes: string[]) {
      const { grid } = setUp(course({ players: ["X", "Y"] }), [X, new Spot(3, 3, 5)]);
      codes.forEach((code, index) => grid.cellAt(1, index + 1).lay(Card.parse(code)));
      return grid;
    }
  `,
  examples: [
    {
      title: "Before an empty cell, X stays",
      code: ts`
        const grid = gridWith();
        check("the end", String(followPath(grid, X)), "row 1, column 1, port 8");
      `,
    },
    {
      title: "X crosses two cards",
      code: ts`
        const grid = gridWith("16 25 38 47", "12 34 58 67");
        check("the end", String(followPath(grid, X)), "row 2, column 2, port 2");
      `,
    },
    {
      title: "A path may come back over the same card",
      code: ts`
        const grid = gridWith("12 38 45 67", "16 25 38 47", "12 34 56 78");
        check("the end", String(followPath(grid, X)), "row 2, column 1, port 2");
      `,
    },
    {
      title: "A path over the rim puts X out",
      code: ts`
        const grid = gridWith("16 25 38 47", "18 26 35 47");
        check("the end", String(followPath(grid, X)), "out");
      `,
    },
  ],
  shows: { variable: "grid" },
  hints: [
    "Keep the token's place in a variable, `let spot = start`, and repeat the crossing in a loop.",
    "The loop can end in two ways: there is no cell, or the cell has no card. `?.` treats them alike, but they need different answers.",
    'Inside `while (true)`: get the cell, return `"out"` if there is none, return the spot if it has no card, and otherwise give `spot` its next value.',
  ],
  solution: ts`
    import type { Grid } from "boardglass/games/tsuro/grid.js";
    import { Spot } from "boardglass/games/tsuro/spot.js";

    export function followPath(grid: Grid, start: Spot): Spot | "out" {
      let spot = start;
      while (true) {
        const cell = grid.cellOf(spot);
        if (!cell) return "out";
        if (!cell.card) return spot;
        spot = new Spot(spot.row, spot.col, cell.card.exitFor(spot.port)).across();
      }
    }
  `,
};
