import { ts, type Exercise } from "../../exercises/exercise.js";

/** The rules of a move, in one function that changes nothing. */
export const judgeMove: Exercise = {
  id: "judge-move",
  title: "Judge a move",
  topic: "Ludo",
  task: [
    'May this token move by this roll? Return the name of the first of these rules that forbids it, or `"allowed"` if none does. A judge only looks, so do not move anything.',
    [
      '`"sixToEnter"`: a token leaves the corner only on a six. It then lands on progress 0.',
      '`"exactRoll"`: a token may not go beyond the end of its route.',
      '`"ownToken"`: a token may not land on another of its own player\'s tokens.',
    ],
    "`token.progress` is `null` in the corner. `player.route.squareAt(progress)` gives a square, or `undefined` beyond the end. A square can tell whether it `holdsTokenOf(player)`.",
  ],
  starter: ts`
    import type { Token } from "boardglass/games/ludo/token.js";

    type Verdict = "allowed" | "sixToEnter" | "exactRoll" | "ownToken";

    export function judge(token: Token, roll: number): Verdict {
      const { player, progress } = token;
      if (progress === null && roll !== 6) return "sixToEnter";
      return "allowed";
    }
  `,
  setUp: ts`
    import { course } from "boardglass/games/ludo/rules.js";
    import { setUp, type Placing } from "boardglass/games/ludo/set-up.js";
    import { judge } from "./answer.js";

    /** A's first token, on a board where each player's two tokens have this progress. */
    function firstOfA(placing: Placing) {
      return setUp(course(), placing).tokenNamed("A");
    }
  `,
  examples: [
    {
      title: "Only a six brings a token in",
      code: ts`
        const token = firstOfA({ A: [null, null] });
        check("a five", judge(token, 5), "sixToEnter");
        check("a six", judge(token, 6), "allowed");
      `,
    },
    {
      title: "The route ends at progress 41",
      code: ts`
        const token = firstOfA({ A: [38, 5] });
        check("a three", judge(token, 3), "allowed");
        check("a four", judge(token, 4), "exactRoll");
        check("the progress afterwards", token.progress, 38);
      `,
    },
    {
      title: "A token may pass its partner, but not land on it",
      code: ts`
        const token = firstOfA({ A: [2, 5] });
        check("a three", judge(token, 3), "ownToken");
        check("a four", judge(token, 4), "allowed");
      `,
    },
    {
      title: "A token may land on an opponent",
      code: ts`
        const token = firstOfA({ A: [8, 20], B: [2, null] });
        check("a four", judge(token, 4), "allowed");
      `,
    },
    {
      title: "A partner on the start square blocks the way in",
      code: ts`
        const token = firstOfA({ A: [null, 0] });
        check("a six", judge(token, 6), "ownToken");
        check("a two", judge(token, 2), "sixToEnter");
      `,
    },
  ],
  shows: { variable: "token" },
  hints: [
    "First work out the progress at which the token would land. Both missing rules are about the square there.",
    "A token that enters lands on 0, not on 6. Beware that `null + 6` is 6.",
    "With `const target = player.route.squareAt(landing)`, each rule is one more `if`. Ask whether `target` exists before you ask who stands on it.",
  ],
  solution: ts`
    import type { Token } from "boardglass/games/ludo/token.js";

    type Verdict = "allowed" | "sixToEnter" | "exactRoll" | "ownToken";

    export function judge(token: Token, roll: number): Verdict {
      const { player, progress } = token;
      if (progress === null && roll !== 6) return "sixToEnter";
      const target = player.route.squareAt(progress === null ? 0 : progress + roll);
      if (!target) return "exactRoll";
      if (target.holdsTokenOf(player)) return "ownToken";
      return "allowed";
    }
  `,
};
