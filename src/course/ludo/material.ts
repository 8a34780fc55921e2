import type { Game } from "../../games/ludo/game.js";
import type { Material } from "../material.js";
import { endlessTurn } from "./cases/endless-turn.js";
import { missedGoal } from "./cases/missed-goal.js";
import { twoPlaces } from "./cases/two-places.js";
import { catchFaults } from "./exercises/catch-faults.js";
import { judgeMove } from "./exercises/judge-move.js";
import { playerView } from "./exercises/player-view.js";
import { renderSquare } from "./exercises/render-square.js";
import { ringIndex } from "./exercises/ring-index.js";
import { shareWork } from "./exercises/share-work.js";
import { squareContract } from "./exercises/square-contract.js";
import { tokenMove } from "./exercises/token-move.js";
import { lab } from "./lab.js";

/** What the course teaches with Ludo. */
export const ludoMaterial: Material<Game> = {
  game: "ludo",
  lab,
  exercises: [
    squareContract,
    ringIndex,
    tokenMove,
    renderSquare,
    judgeMove,
    catchFaults,
    shareWork,
    playerView,
  ],
  cases: [missedGoal, twoPlaces, endlessTurn],
};
