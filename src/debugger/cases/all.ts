import type { Case } from "./case.js";
import { endlessTurn } from "./endless-turn.js";
import { leftBehind } from "./left-behind.js";
import { missedGoal } from "./missed-goal.js";
import { strayCard } from "./stray-card.js";
import { twoPlaces } from "./two-places.js";
import { wrongWay } from "./wrong-way.js";

/** The cases of the walkthrough, in the order in which they teach. */
export const CASES: readonly Case[] = [
  missedGoal,
  twoPlaces,
  endlessTurn,
  wrongWay,
  strayCard,
  leftBehind,
];
