import { InputError } from "../input/input-error.js";
import { listed, respell } from "../input/schema.js";
import type { Bot } from "./bot.js";
import type { TableDefinition } from "./play/table.js";
import type { TerminalDefinition } from "./play/terminal.js";
import type { AnyGame, Playable } from "./playable.js";

/** Which form of a game is to be played. What is left out takes the preset's usual value. */
export interface Variant {
  /** The name of a preset. */
  readonly rules?: string;
  /** How many play. */
  readonly players?: number;
  /** The size of the board, in a game that has several. */
  readonly size?: number;
}

/** What a preset lets people choose from. */
export interface Preset {
  readonly name: string;
  readonly playerCounts: readonly number[];
  readonly sizes?: readonly number[];
}

/** All that the commands and the pages need to offer a game. */
export interface GameDefinition<Game extends Playable<Move>, Move> {
  /** The game's name in commands and records. */
  readonly name: string;
  /** Its name in a sentence. */
  readonly title: string;
  /** Its presets, the usual one first. */
  readonly presets: readonly Preset[];
  /** Its bots: `randomBot()` first, the strongest last. */
  readonly bots: readonly Bot<Game, Move>[];
  /** A way to begin games of one variant. It may refuse one that does not exist, with the cause. */
  starter(variant?: Variant): (seed: number) => Game;
  /** The game that a record describes. Every move is checked against the rules. */
  fromRecord(record: unknown): Game;
  /** What happened in a game, and all that is needed to go on with it. */
  toRecord(game: Game): object;
  /** How a game stands, as plain data. */
  summaryOf(game: Game): object;
  /** The board as text. */
  render(game: Game): string;
  /** How many moves the record of a game has. */
  lengthOf(game: Game): number;
  /** How it is played in a page. By default: its Board view, and a button for each move. */
  readonly table?: TableDefinition<Game, Move>;
  /** How it is played at a terminal. By default: a numbered list of moves. */
  readonly terminal?: TerminalDefinition<Game, Move>;
}

/** The definition of a game that is known only when the program runs. */
export type AnyGameDefinition = GameDefinition<AnyGame, unknown>;

/** The one of some things that has a name, in any letter case, with or without its hyphens. */
export function named<Thing extends { readonly name: string }>(
  what: string,
  things: readonly Thing[],
  name: string,
): Thing {
  const bare = (text: string): string => text.replace(/[-_ ]/g, "");
  const spelt = respell(
    bare(name),
    things.map((thing) => bare(thing.name)),
  );
  const found = things.find((thing) => bare(thing.name) === spelt);
  if (found) return found;
  const names = listed(things.map((thing) => thing.name));
  throw new InputError(`there is no ${what} ${JSON.stringify(name)}; use ${names}`);
}

/** The wanted number of players if a preset allows it, or else its smallest. */
export function playerCountIn({ playerCounts }: Preset, wanted: number): number {
  return playerCounts.includes(wanted) ? wanted : Math.min(...playerCounts);
}

/** The numbers from one to another, both included. */
export function range(first: number, last: number, step = 1): number[] {
  return Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
}
