import type { Case } from "../../../debugger/cases/case.js";

/** Rows and columns swapped. */
export const strayCard: Case = {
  id: "stray-card",
  title: "A card lands on the wrong cell",
  game: "Tsuro",
  technique: "Go back to the last change",
  patch: {
    file: "boardglass/games/tsuro/move.ts",
    member: "Placement.applyTo",
    formerText: "journeyOf?(",
    faulty: `applyTo(game: Game): void {
  game.grid.cellAt(this.col, this.row)?.lay(this.card);
  for (const journey of this.journeys) game.playerNamed(journey.token).token.travel(journey);
}`,
  },
  example: `import { Card } from "boardglass/games/tsuro/card.js";
import { gameWith } from "boardglass/games/tsuro/examples/playing.js";
import { Spot } from "boardglass/games/tsuro/spot.js";
import { check } from "boardglass/moldable/example.js";

const game = gameWith("16 25 38 47", new Spot(1, 1, 1), new Spot(1, 2, 1));
const card = Card.parse("16 25 38 47");

game.attempt(card, 1, 1);
game.attempt(card, 2, 3);
game.attempt(card, 2, 2);
const taken = game.grid.cells.filter((cell) => cell.card);
check("the cells with cards", taken.join("; "), "Cell 1,1; Cell 2,2; Cell 2,3");
`,
  symptom:
    "Three cards are laid. Two lie where they should, and one lies on a cell that nobody chose.",
  hypothesis:
    "Some line wrote that card into that cell. There is no need to guess which, or when: the " +
    "debugger can go straight from a wrong value to the line that stored it.",
  stops: [
    {
      title: "Find the wrong value",
      navigations: [{ to: "the failure" }],
      sees: { "taken[2]": "Cell 3,2", "taken[2].laid": "Card 16 25 38 47" },
      opens: ["taken[2]", "Raw"],
      text:
        "Open the stray cell, `Cell 3,2`, in its Raw view. Its field `laid` holds " +
        "`Card 16 25 38 47`, and should hold nothing.",
    },
    {
      title: "Who wrote it?",
      navigations: [{ to: "the last change", of: "taken[2].laid" }],
      sees: { this: "Cell 3,2", "this.laid": "undefined" },
      opens: ["game", "Board"],
      text:
        "Click the field, and press Last change. The run goes back to just before the assignment, " +
        "in the second move: `this.laid` is still `undefined`. But `Cell 3,2` only takes what it " +
        "is given, so ask who chose this cell.",
    },
    {
      title: "Who chose the cell?",
      navigations: [{ to: "a caller", name: "Placement.applyTo" }],
      sees: {
        "this.row": "2",
        "this.col": "3",
        "game.grid.cellAt(this.row, this.col)": "Cell 2,3",
      },
      opens: ["this", "Raw"],
      text:
        "One frame up, the move has row `2` and column `3`, as the player said. The watch asks " +
        "the grid for those, and gets `Cell 2,3`. Compare the watch with the marked line.",
    },
  ],
  cause:
    "The column is passed as the row, and the row as the column. Both are numbers, so the " +
    "compiler cannot tell, and on the diagonal it makes no difference. Test with a row and a " +
    "column that differ.",
  fix: "Pass the row first.",
};
