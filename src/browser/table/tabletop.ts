import type { Bot } from "../../games/bot.js";
import type { Playable } from "../../games/playable.js";
import type { Drawing } from "../../moldable/drawing.js";
import type { Gesture } from "../inspector/picture.js";

/** What the player sees and can do at one moment. */
export interface Scene {
  /** The game's `Board` view, with the same keys, and highlights on what can be played. */
  readonly drawing: Drawing;
  /** What a click on a highlight does, by the highlight's key. */
  readonly gestures: ReadonlyMap<string, Gesture>;
  /** The same choices as buttons. */
  readonly buttons: readonly Gesture[];
  /** The colour of the player whom the status is about. */
  readonly tone?: number;
}

/** All that the live table needs to know about one game. */
export interface Tabletop<Game extends Playable<Move>, Move> {
  readonly name: string;
  /** Who moves when the reader lets a bot step in. */
  readonly bot: Bot<Game, Move>;
  newGame(seed: number): Game;
  /** A gesture simply changes the game. The table redraws after it. */
  scene(game: Game): Scene;
  toRecord(game: Game): object;
  fromRecord(record: unknown): Game;
}
