import type { RefereeDefinition } from "../protocol.js";
import { named } from "../../games/definition.js";
import { resized } from "../../games/ludo/dimensions.js";
import { PRESETS } from "../../games/ludo/rules.js";
import { gameProtocol } from "./game-protocol.js";
import { movesProtocol } from "./moves-protocol.js";
import { positionProtocol } from "./position-protocol.js";

const presets = Object.entries(PRESETS).map(([name, rules]) => ({ name, rules }));

/** Ludo, for `boardglass referee`. */
export const ludoReferee: RefereeDefinition = {
  game: "ludo",
  page: "notebook/ludo/game",
  levels: { game: "ludo", position: "ludo", moves: "ludo" },

  protocol({ rules: name = "course", players, size, ...dimensions }, level) {
    const preset = named("Ludo rule set", presets, name).rules({ players, size });
    // Who wins a roll-off is luck, which an adapter cannot be asked to share. So A begins.
    const rules = { ...resized(preset, dimensions), rollsOff: false };
    if (level === "moves") return movesProtocol(rules);
    return level === "position" ? positionProtocol(rules) : gameProtocol(rules);
  },
};
