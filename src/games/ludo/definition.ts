import { named, range, type GameDefinition } from "../definition.js";
import { BOTS } from "./bots.js";
import { Game } from "./game.js";
import type { Move } from "./move.js";
import { table } from "./play/table.js";
import { terminal } from "./play/terminal.js";
import { fromRecord, summaryOf, toRecord } from "./record.js";
import { classic, course } from "./rules.js";
import { renderBoard } from "./text-board.js";

const presets = [
  { name: "course", rules: course, playerCounts: range(2, 4), sizes: [11] },
  { name: "classic", rules: classic, playerCounts: range(2, 4), sizes: range(5, 25, 2) },
];

/** Ludo, for commands and pages. */
export const ludo: GameDefinition<Game, Move> = {
  name: "ludo",
  title: "Ludo",
  presets,
  bots: BOTS,
  starter({ rules: name = "course", ...options } = {}) {
    const rules = named("Ludo rule set", presets, name).rules(options);
    return (seed) => new Game(rules, seed);
  },
  fromRecord,
  toRecord,
  summaryOf,
  render: renderBoard,
  lengthOf: (game) => game.moveCount,
  table,
  terminal,
};
