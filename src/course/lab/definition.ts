import type { AnyGameDefinition } from "../../games/definition.js";
import type { AnyGame } from "../../games/playable.js";
import { MATERIALS } from "../catalogue.js";

/** A place of a board at which a token can be lost, and where it lies in a map of that board. */
export interface MapCell {
  readonly name: string;
  readonly row: number;
  readonly column: number;
  /** The player who starts here, if one does. */
  readonly startOf?: string;
}

/** A token that one move sent home or put out. */
export interface Loss {
  /** The name of the place. */
  readonly place: string;
  /** The number of the move, counted from 1. */
  readonly move: number;
}

/** Where on its board a game loses tokens. */
export interface HeatMap<Game> {
  /** What a loss is called. */
  readonly loss: string;
  placesOf(game: Game): MapCell[];
  lossesIn(game: Game): Loss[];
}

/** What the lab needs to know about one game. */
export interface LabDefinition<Game> {
  /** The preset under which bots meet at first. */
  readonly rules?: string;
  /** The bots that meet at first, one for each seat. */
  readonly contestants: readonly string[];
  /** The bots that the reader's own meets at first. */
  readonly rivals: readonly string[];
  /** What the length of a game counts. */
  readonly lengthUnit: string;
  /** The code of the bot that the reader begins with. */
  readonly starterBot: string;
  /** The modules that the reader's bot can import values from, by their path in `games`. */
  readonly modules: Readonly<Record<string, object>>;
  readonly heatMap?: HeatMap<Game>;
  /** A text that differs once a game has been tampered with. */
  stateOf(game: Game): string;
}

const STARTER_BOT = `/** How good a move is. The move with the highest score is played. */
export function score(move, game): number {
  return 0;
}`;

/** A game's lab, with defaults for all that its material leaves out. */
export function labOf(definition: AnyGameDefinition): LabDefinition<AnyGame> {
  const bots = definition.bots.map(({ name }) => name);
  const seats = definition.starter()(0).names;
  const contestants = seats.map((_, seat) => bots.at(seat - seats.length) ?? "random");
  return {
    contestants,
    rivals: contestants.slice(1),
    lengthUnit: "moves",
    starterBot: STARTER_BOT,
    modules: {},
    stateOf: (game) => JSON.stringify(definition.toRecord(game)),
    ...MATERIALS.find(({ game }) => game === definition.name)?.lab,
  };
}
