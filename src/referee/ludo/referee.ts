import type { RefereeDefinition } from "../protocol.js";
import { named } from "../../games/definition.js";
import { PRESETS } from "../../games/ludo/rules.js";
import { gameProtocol } from "./game-protocol.js";
import { movesProtocol } from "./moves-protocol.js";

const presets = Object.entries(PRESETS).map(([name, rules]) => ({ name, rules }));

/** Ludo, for `boardglass referee`. */
export const ludoReferee: RefereeDefinition = {
  game: "ludo",
  page: "notebook/ludo/game",

  protocol({ rules: name = "course", ...options }, level) {
    // Who wins a roll-off is luck, which an adapter cannot be asked to share. So A begins.
    const rules = { ...named("Ludo rule set", presets, name).rules(options), rollsOff: false };
    return level === "moves" ? movesProtocol(rules) : gameProtocol(rules);
  },
};
