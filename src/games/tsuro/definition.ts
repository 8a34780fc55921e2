import { named, range, type GameDefinition } from "../definition.js";
import { BOTS } from "./bots.js";
import { Game } from "./game.js";
import type { Move } from "./move.js";
import { table } from "./play/table.js";
import { terminal } from "./play/terminal.js";
import { fromRecord, summaryOf, toRecord } from "./record.js";
import { course, official } from "./rules.js";
import { renderGrid } from "./text-grid.js";

const presets = [
  { name: "course", rules: course, playerCounts: range(2, 8), sizes: range(2, 12) },
  { name: "official", rules: official, playerCounts: range(2, 8), sizes: [6] },
];

/** Tsuro, for commands and pages. */
export const tsuro: GameDefinition<Game, Move> = {
  name: "tsuro",
  title: "Tsuro",
  presets,
  bots: BOTS,
  starter({ rules: name = "course", ...options } = {}) {
    const rules = named("Tsuro rule set", presets, name).rules(options);
    return (seed) => new Game(rules, seed);
  },
  fromRecord,
  toRecord,
  summaryOf,
  render: (game) => renderGrid(game),
  lengthOf: (game) => game.placements.length,
  table,
  terminal,
};
