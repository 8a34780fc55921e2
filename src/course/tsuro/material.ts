import type { Game } from "../../games/tsuro/game.js";
import type { Material } from "../material.js";
import { leftBehind } from "./cases/left-behind.js";
import { strayCard } from "./cases/stray-card.js";
import { wrongWay } from "./cases/wrong-way.js";
import { cardView } from "./exercises/card-view.js";
import { countCards } from "./exercises/count-cards.js";
import { crossEdge } from "./exercises/cross-edge.js";
import { followPath } from "./exercises/follow-path.js";
import { rotateCard } from "./exercises/rotate-card.js";
import { stackCards } from "./exercises/stack-cards.js";
import { lab } from "./lab.js";

/** What the course teaches with Tsuro. */
export const tsuroMaterial: Material<Game> = {
  game: "tsuro",
  lab,
  exercises: [rotateCard, countCards, crossEdge, followPath, stackCards, cardView],
  cases: [wrongWay, strayCard, leftBehind],
};
