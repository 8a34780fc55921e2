import { ludoReferee } from "./ludo/referee.js";
import type { RefereeDefinition } from "./protocol.js";
import { tsuroReferee } from "./tsuro/referee.js";

/** The referee of every game that has one. */
const REFEREES: readonly RefereeDefinition[] = [ludoReferee, tsuroReferee];

/** The referee of the game with a name, if it has one. */
export function refereeOf(name: string): RefereeDefinition | undefined {
  return REFEREES.find(({ game }) => game === name);
}
