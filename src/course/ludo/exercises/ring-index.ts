import { ts, type Exercise } from "../../exercises/exercise.js";

/** From a token's own progress to the ring that all share. */
export const ringIndex: Exercise = {
  id: "ring-index",
  title: "Find a token on the ring",
  topic: "Ludo",
  task: [
    "Each token counts its own steps: its progress is 0 on its start square. The ring's squares have one numbering for everybody, which begins with 0 at A's start. Write the function that turns the one into the other.",
    [
      "A board of side `side` has a ring of `4 * (side - 1)` squares.",
      "The seats A, B, C and D have the numbers 0 to 3. Their starts are evenly spaced.",
      "After the last square of the ring comes square 0.",
    ],
  ],
  starter: ts`
    /** The index of the ring square on which a token stands. */
    export function ringIndex(seat: number, progress: number, side: number): number {
      return progress;
    }
  `,
  setUp: ts`
    import { classic } from "boardglass/games/ludo/rules.js";
    import { setUp } from "boardglass/games/ludo/set-up.js";
    import { ringIndex } from "./answer.js";

    /** A token on a real board, for you to look at. */
    function tokenAt(seat: number, progress: number, side: number) {
      const token = setUp(classic({ size: side }), {}).players[seat].tokens[0];
      token.placeAt(progress);
      return token;
    }
  `,
  examples: [
    {
      title: "For A, progress and index are the same",
      code: ts`
        const token = tokenAt(0, 7, 11);
        check("the index", ringIndex(0, 7, 11), 7);
      `,
    },
    {
      title: "B starts a quarter of the way round",
      code: ts`
        const token = tokenAt(1, 0, 11);
        check("the index", ringIndex(1, 0, 11), 10);
      `,
    },
    {
      title: "D passes the end of the ring",
      code: ts`
        const token = tokenAt(3, 12, 11);
        check("just before the end", ringIndex(3, 9, 11), 39);
        check("one step later", ringIndex(3, 10, 11), 0);
        check("two more steps", ringIndex(3, 12, 11), 2);
      `,
    },
    {
      title: "A smaller board has a shorter ring",
      code: ts`
        const token = tokenAt(2, 15, 7);
        check("C's start", ringIndex(2, 0, 7), 12);
        check("15 steps later", ringIndex(2, 15, 7), 3);
      `,
    },
  ],
  shows: { variable: "token" },
  hints: [
    "Begin with the start square. A quarter of the ring is `side - 1` squares long, so where does seat 2 start?",
    "The remainder operator makes numbers go round in a circle: `42 % 40` is 2.",
    "Add the progress to the start, and take the remainder of the whole sum. Mind the brackets: `%` binds as tightly as `*`.",
  ],
  solution: ts`
    /** The index of the ring square on which a token stands. */
    export function ringIndex(seat: number, progress: number, side: number): number {
      const quarter = side - 1;
      return (seat * quarter + progress) % (4 * quarter);
    }
  `,
};
