// What `play` and `simulate` have in common: the choice of a game, its rules and its players.
import { randomInt } from "node:crypto";
import { InvalidArgumentError, type Command } from "commander";
import { GAMES } from "../catalogue.js";
import { named, type AnyGameDefinition } from "../definition.js";
import type { AnyGame } from "../playable.js";
import { LARGEST_SEED } from "../random.js";
import { InputError } from "../../input/input-error.js";
import { UsageError, wholeNumberOption } from "../../node/usage-error.js";

/** The options that `withGameOptions` adds. */
export interface GameOptions {
  readonly rules?: string;
  /** Who plays, or only how many. */
  readonly players?: readonly string[] | number;
  readonly seed?: number;
  readonly size?: number;
}

/** Adds the argument and the options that choose a game. */
export function withGameOptions(command: Command, aboutPlayers: string): Command {
  const names = (things: readonly { name: string }[]): string =>
    things.map(({ name }) => name).join(", ");
  const bots = GAMES.flatMap((definition) => [
    `\nBots for ${definition.name}:`,
    ...definition.bots.map(({ name, idea }) => `  ${name.padEnd(13)}${idea}`),
  ]);
  return command
    .argument("<game>", GAMES.map(({ name }) => name).join(" or "))
    .option(
      "--rules <name>",
      GAMES.map((definition) => `${definition.name}: ${names(definition.presets)}`).join("; "),
    )
    .option("--players <list>", aboutPlayers, playersOption)
    .option("--size <n>", "the size of the board", sizeOption)
    .option(
      "--seed <n>",
      "the same seed gives the same dice and cards",
      wholeNumberOption(0, LARGEST_SEED),
    )
    .addHelpText("after", bots.join("\n"));
}

/** A new game, as the options describe it. A seed that nobody gave is short, to be typed again. */
export function newGame(definition: AnyGameDefinition, options: GameOptions): AnyGame {
  const { rules, size, seed = randomInt(1_000_000) } = options;
  const variant = { rules, size, players: playerCountOf(options) };
  const game = fromOptions(() => definition.starter(variant)(seed));
  checkAgreement(definition, game, definition.title, options);
  return game;
}

/** Refuses options that ask for another variant than a game has. `source` is where the game is from. */
export function checkAgreement(
  definition: AnyGameDefinition,
  game: AnyGame,
  source: string,
  options: GameOptions,
): void {
  const { rules, size } = options;
  const preset = rules && fromOptions(() => named("rule set", definition.presets, rules).name);
  const comparisons = [
    ["rules", preset, game.rules.name],
    ["size", size, game.rules.size],
    ["players", playerCountOf(options), game.names.length],
  ];
  for (const [flag, wanted, actual] of comparisons) {
    if (wanted === undefined || wanted === actual) continue;
    const has = actual === undefined ? `no ${flag}` : `${flag} ${actual}, not ${wanted}`;
    throw new UsageError(`${source} has ${has}; leave out --${flag} to go on`);
  }
}

/** Runs some work on the options. What it finds wrong with them is a wrong call. */
export function fromOptions<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}

function playerCountOf({ players }: GameOptions): number | undefined {
  return typeof players === "object" ? players.length : players;
}

function playersOption(text: string): string[] | number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text.split(/[\s,;]+/).filter(Boolean);
}

/** The range is left to the rules, which can say what it is. */
function sizeOption(text: string): number {
  if (/^\s*-?\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}
