import { listed } from "../../input/schema.js";
import type { Exercise } from "./exercise.js";
import { catchFaults } from "./ludo/catch-faults.js";
import { judgeMove } from "./ludo/judge-move.js";
import { renderSquare } from "./ludo/render-square.js";
import { ringIndex } from "./ludo/ring-index.js";
import { squareContract } from "./ludo/square-contract.js";
import { tokenMove } from "./ludo/token-move.js";
import { countCards } from "./tsuro/count-cards.js";
import { crossEdge } from "./tsuro/cross-edge.js";
import { followPath } from "./tsuro/follow-path.js";
import { rotateCard } from "./tsuro/rotate-card.js";
import { cardView } from "./views/card-view.js";
import { playerView } from "./views/player-view.js";

/** Every exercise, in the order of the course. */
export const EXERCISES: readonly Exercise[] = [
  ...[squareContract, ringIndex, tokenMove, renderSquare, judgeMove, catchFaults],
  ...[rotateCard, countCards, crossEdge, followPath],
  ...[playerView, cardView],
];

/** The exercise that a page asks for. */
export function exerciseNamed(id: string): Exercise {
  const found = EXERCISES.find((exercise) => exercise.id === id);
  if (found) return found;
  throw new Error(`There is no exercise "${id}". Use ${listed(EXERCISES.map(({ id }) => id))}.`);
}
