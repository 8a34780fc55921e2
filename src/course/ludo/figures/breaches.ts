import type { Game } from "../../../games/ludo/game.js";

/** Calls that break a contract on the exercise's board, by the code that a page shows for them. */
export const BREACHES: Record<string, (game: Game) => unknown> = {
  "b.move(3)": (game) => game.tokenNamed("b").move(3),
  "A.move(-1)": (game) => game.tokenNamed("A").move(-1),
  "a.move(1)": (game) => game.tokenNamed("a").move(1),
  "a.move(30)": (game) => game.tokenNamed("a").move(30),
  "game.roll(7)": (game) => game.roll(7),
};
