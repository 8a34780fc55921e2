import { ts, type Exercise } from "../../exercises/exercise.js";

/** One small renderer, out of which the whole text board is made. */
export const renderSquare: Exercise = {
  id: "render-square",
  title: "Render a square",
  topic: "Ludo",
  task: [
    "The text board has one character for each square. Write the function that chooses it. The last example draws a whole board with your function.",
    [
      "A square with a token on it shows that token's `name`.",
      "Otherwise a `StartSquare` is `*`, a `GoalSquare` is `$`, and any other square is `-`.",
    ],
    "`square.occupants` is the list of tokens on a square. Here it never holds more than one.",
  ],
  starter: ts`
    import { GoalSquare, Square, StartSquare } from "boardglass/games/ludo/square.js";

    /** A square as one character. */
    export function renderSquare(square: Square): string {
      return "-";
    }
  `,
  setUp: ts`
    import { cellOf } from "boardglass/games/ludo/cross.js";
    import type { Game } from "boardglass/games/ludo/game.js";
    import { course } from "boardglass/games/ludo/rules.js";
    import { setUp } from "boardglass/games/ludo/set-up.js";
    import { renderBoard } from "boardglass/games/ludo/text-board.js";
    import { renderSquare } from "./answer.js";

    /** The text board, with every square drawn by your function. */
    function yourBoard(game: Game): string {
      const rows = renderBoard(game).split("\\n").map((row) => [...row]);
      for (const square of game.board.squares) {
        const [row, column] = cellOf(square);
        rows[row][column] = renderSquare(square);
      }
      return rows.map((row) => row.join("")).join("\\n");
    }
  `,
  examples: [
    {
      title: "Empty squares show their kind",
      code: ts`
        const game = setUp(course(), {});
        check("a plain square", renderSquare(game.board.ring[3]), "-");
        check("a start square", renderSquare(game.board.ring[10]), "*");
        check("a goal square", renderSquare(game.board.goals[0]), "$");
      `,
    },
    {
      title: "A square shows its token",
      code: ts`
        const game = setUp(course(), { A: [3, 16] });
        check("square 3", renderSquare(game.board.ring[3]), "A");
        check("square 16", renderSquare(game.board.ring[16]), "a");
      `,
    },
    {
      title: "A whole board, with tokens on a start and in a goal",
      code: ts`
        const game = setUp(course(), { A: [3, 40], B: [0, null], C: [6, null] });
        check("the board", yourBoard(game), renderBoard(game));
      `,
    },
  ],
  shows: { variable: "game" },
  hints: [
    "`square instanceof StartSquare` is true if the square was made from that class.",
    "`square.occupants[0]` is the token on the square, or `undefined` if there is none.",
    "The order of the questions matters. A token hides the star or the dollar sign under it, so ask about the token first.",
  ],
  solution: ts`
    import { GoalSquare, Square, StartSquare } from "boardglass/games/ludo/square.js";

    /** A square as one character. */
    export function renderSquare(square: Square): string {
      const token = square.occupants[0];
      if (token) return token.name;
      if (square instanceof StartSquare) return "*";
      if (square instanceof GoalSquare) return "$";
      return "-";
    }
  `,
};
