import type { Drawing } from "../../moldable/drawing.js";
import { ownViewsOf } from "../../moldable/registry.js";
import type { Gesture } from "../../ui/pictures/picture.js";
import type { AnyGame, Playable } from "../playable.js";

/** A gesture as a button. */
export interface Button extends Gesture {
  /** What the button shows, if not its title. */
  readonly sign?: string;
  readonly isDisabled?: boolean;
}

/** What the player sees and can do at one moment. */
export interface TableScene {
  /** The game's `Board` view, with the same keys, and highlights on what can be played. */
  readonly drawing?: Drawing;
  /** What a click on a highlight does, by the highlight's key. */
  readonly gestures?: ReadonlyMap<string, Gesture>;
  /** The same choices as buttons. */
  readonly buttons: readonly Button[];
  /** What the choice at hand would bring. Without it, the table tells of the last move. */
  readonly hint?: string;
}

/** All that the live table needs to know about one game. */
export interface TableDefinition<Game extends Playable<Move>, Move> {
  /** How many milliseconds a bot waits before it moves, so that the last move can be followed. */
  readonly pace: number;
  /** The number of a player's colour. */
  toneOf(game: Game, name: string): number;
  /** Only a person is offered moves. A gesture simply changes the game, and the table redraws. */
  scene(game: Game, isPersonToMove: boolean): TableScene;
  /** What a person is trying out before a move, as plain data, so that a link shows that too. */
  readonly preview?: {
    capture(game: Game): unknown;
    restore(game: Game, data: unknown): void;
  };
}

/** The table of a game that defines none. Without a picture called Board, it shows the text board. */
export const defaultTable: TableDefinition<AnyGame, unknown> = {
  pace: 750,
  toneOf: (game, name) => game.names.indexOf(name),

  scene(game, isPersonToMove) {
    const moves = isPersonToMove && !game.isOver ? game.beginTurn() : [];
    const board = ownViewsOf(game).find(({ title }) => title === "Board");
    return {
      drawing: board?.kind === "picture" ? board.drawing() : undefined,
      buttons: moves.map((move) => ({ title: String(move), run: () => game.play(move) })),
    };
  },
};
