import { ts, type Exercise } from "../../exercises/exercise.js";

const starter = ts`
  import type { Token } from "boardglass/games/ludo/token.js";
  import { check } from "boardglass/moldable/example.js";

  /** The token is A's, and stands on square 0 of the ring. */
  export function movesThreeSteps(token: Token): void {
    const { ring } = token.player.board;
    token.move(3);
    check("the token is on the board", token.isInCorner, false);
  }
`;

/** The tables are turned: the reader writes the test, and the examples bring the faults. */
export const catchFaults: Exercise = {
  id: "catch-faults",
  title: "Write an example that catches faults",
  topic: "Ludo",
  task: [
    "This time you write the test. It is run on a sound token, and on three whose `move` we have spoilt. A good test passes for the first and fails for all the others. The one below passes for all four, so it proves very little.",
    "Add checks until every fault is caught. `check(what, actual, expected)` fails if the last two differ. You can ask for `token.progress`, and for the list of tokens on a square, as in `ring[0].occupants`.",
  ],
  starter,
  setUp: ts`
    import { course } from "boardglass/games/ludo/rules.js";
    import { setUp } from "boardglass/games/ludo/set-up.js";
    import type { Token } from "boardglass/games/ludo/token.js";
    import { Mismatch } from "boardglass/moldable/example.js";
    import { movesThreeSteps } from "./answer.js";

    /** A token that does something more after each move. */
    function tokenWith(fault: (token: Token) => void): Token {
      const token = setUp(course(), { A: [0, null] }).tokenNamed("A");
      const move = token.move.bind(token);
      token.move = (steps) => {
        move(steps);
        fault(token);
      };
      return token;
    }

    function yourTestOn(token: Token): string {
      try {
        movesThreeSteps(token);
        return "passes";
      } catch (error) {
        if (error instanceof Mismatch) return "fails";
        throw error;
      }
    }
  `,
  examples: [
    {
      title: "Your test passes for a sound token",
      code: ts`
        const token = setUp(course(), { A: [0, null] }).tokenNamed("A");
        movesThreeSteps(token);
      `,
    },
    {
      title: "It catches a token that goes one step too far",
      code: ts`
        const token = tokenWith((it) => it.placeAt(it.progress + 1));
        check("your test", yourTestOn(token), "fails");
      `,
    },
    {
      title: "It catches a token that the old square still lists",
      code: ts`
        const token = tokenWith((it) => it.player.route.start.enter(it));
        check("your test", yourTestOn(token), "fails");
      `,
    },
    {
      title: "It catches a token that the new square never hears of",
      code: ts`
        const token = tokenWith((it) => it.square.leave(it));
        check("your test", yourTestOn(token), "fails");
      `,
    },
  ],
  shows: { variable: "token" },
  hints: [
    "List everything that a move is meant to change. Each item on that list deserves a check.",
    'Lists are compared by their content: `check("square 3", ring[3].occupants, [token])`.',
    "Also check what should be gone. The occupants of an empty square are `[]`.",
  ],
  solution: starter.replace(
    /check\("the token is.*/,
    ts`
      check("the progress", token.progress, 3);
        check("the new square", ring[3].occupants, [token]);
        check("the old square", ring[0].occupants, []);
    `,
  ),
};
