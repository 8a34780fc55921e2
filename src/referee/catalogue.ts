import { ludoPositions } from "./ludo/position.js";
import { ludoReferee } from "./ludo/referee.js";
import type { PositionDrawer } from "./positions.js";
import type { RefereeDefinition } from "./protocol.js";
import { tsuroPositions } from "./tsuro/position.js";
import { tsuroReferee } from "./tsuro/referee.js";

/** The referee of every game that has one. */
const REFEREES: readonly RefereeDefinition[] = [ludoReferee, tsuroReferee];

/** How each of those games draws an answer. */
export const POSITION_DRAWERS: readonly PositionDrawer[] = [ludoPositions, tsuroPositions];

/** The referee of the game with a name, if it has one. */
export function refereeOf(name: string): RefereeDefinition | undefined {
  return REFEREES.find(({ game }) => game === name);
}
