import { ts, type Exercise } from "../../exercises/exercise.js";

/** A question, answered by a table. */
export const playerView: Exercise = {
  id: "player-view",
  title: "Who is winning? Write a table view",
  topic: "Views",
  task: [
    "A glance at the board does not tell you who is ahead. Give every game a view that does. It is redrawn as you type.",
    [
      "Add a column `Waiting`: how many of the player's tokens are in the corner.",
      "Add a column `Steps`: the sum of the `progress` of the player's `tokens`. In the corner, progress is `null`.",
      "Put the player with the most steps first. A view only looks, so the game's own list must keep its order.",
    ],
  ],
  starter: ts`
    import { addViews, table } from "boardglass";
    import { Game } from "boardglass/games/ludo/game.js";

    addViews(Game, (game) => [
      table("Race", () => game.players, {
        Player: (player) => player,
      }),
    ]);
  `,
  setUp: ts`
    import { columnOf } from "boardglass/course/exercises/harness.js";
    import { course } from "boardglass/games/ludo/rules.js";
    import { setUp } from "boardglass/games/ludo/set-up.js";
    import "./answer.js";
  `,
  examples: [
    {
      title: "It counts the tokens that wait",
      code: ts`
        const game = setUp(course(), { A: [21, 16], B: [7, null], C: [5, null] });
        check("Waiting", columnOf(game, "Race", "Waiting"), [0, 1, 1, 2]);
      `,
    },
    {
      title: "It adds up the steps",
      code: ts`
        const game = setUp(course(), { A: [21, 16], B: [null, 7], C: [5, 0] });
        check("Steps", columnOf(game, "Race", "Steps"), [37, 7, 5, 0]);
      `,
    },
    {
      title: "The leader comes first, and the order of play stays",
      code: ts`
        const game = setUp(course(), { A: [9, null], B: [2, null], C: [40, 11], D: [8, 4] });
        const seats = (players) => players.map((player) => player.seat).join(" ");
        check("the rows", seats(columnOf(game, "Race", "Player")), "C D A B");
        check("the order of play", seats(game.players), "A B C D");
      `,
    },
  ],
  shows: { variable: "game", view: "Race" },
  isLive: true,
  hints: [
    "A column is a heading and a function from a row to a value. `player.waiting` lists the tokens in the corner.",
    "Write a function `stepsOf(player)`, as you will need it twice. `token.progress ?? 0` is 0 where the progress is `null`.",
    "`sort` changes the list that it is called on, so sort a copy: `[...game.players].sort((a, b) => stepsOf(b) - stepsOf(a))`.",
  ],
  solution: ts`
    import { addViews, table } from "boardglass";
    import { Game } from "boardglass/games/ludo/game.js";
    import type { Player } from "boardglass/games/ludo/player.js";

    addViews(Game, (game) => [
      table("Race", () => [...game.players].sort((a, b) => stepsOf(b) - stepsOf(a)), {
        Player: (player) => player,
        Waiting: (player) => player.waiting.length,
        Steps: stepsOf,
      }),
    ]);

    function stepsOf(player: Player): number {
      let steps = 0;
      for (const token of player.tokens) steps += token.progress ?? 0;
      return steps;
    }
  `,
};
