import { randomBot } from "../../games/bot.js";
import { drawBoard } from "../../games/ludo/drawing/board.js";
import { advanceHighlights, dieHighlight } from "../../games/ludo/drawing/scenes.js";
import { Game } from "../../games/ludo/game.js";
import type { Move } from "../../games/ludo/move.js";
import { fromRecord, toRecord } from "../../games/ludo/record.js";
import { course } from "../../games/ludo/rules.js";
import type { Mark } from "../../moldable/drawing.js";
import type { Gesture } from "../inspector/picture.js";
import type { Scene, Tabletop } from "./tabletop.js";

/** Ludo on the live table. */
export const ludo: Tabletop<Game, Move> = {
  name: "Ludo",
  bot: randomBot(),
  newGame: (seed) => new Game(course(), seed),
  scene,
  toRecord,
  fromRecord,
};

/** One thing that the player can do, and where on the board a click does it. */
interface Offer {
  readonly gesture: Gesture;
  readonly highlights: readonly Mark[];
  readonly way?: Mark;
}

function scene(game: Game): Scene {
  const offers = offersOf(game);
  const spots = offers.flatMap(({ gesture, highlights }) =>
    highlights.map((mark, index) => ({ mark, gesture, key: `${gesture.title} ${index}` })),
  );
  const under = offers.flatMap(({ way }) => way ?? []);
  const over = spots.map(({ mark, key }) => ({ ...mark, key }));
  const seat = game.toMove ?? game.ranking[0];
  return {
    drawing: drawBoard(game, { under, over }),
    gestures: new Map(spots.map(({ key, gesture }) => [key, gesture])),
    buttons: offers.map(({ gesture }) => gesture),
    tone: seat && game.playerAt(seat).tone,
  };
}

function offersOf(game: Game): Offer[] {
  if (game.isOver) return [];
  if (game.turn) return game.turn.choices.map((move) => offerToMove(game, move));
  const roll = (): void => {
    // A roll that cannot be played leaves nothing to choose, so it passes at once.
    const turn = game.roll();
    if (turn.mustPass) game.attempt(turn.roll);
  };
  return [{ gesture: { title: "Roll the die", run: roll }, highlights: [dieHighlight(game)] }];
}

function offerToMove(game: Game, move: Move): Offer {
  const run = (): void => game.play(move);
  if (!move.advance) return { gesture: { title: "Pass", run }, highlights: [dieHighlight(game)] };
  const { token, from, captures } = move.advance;
  const title = `${from === null ? "Enter" : "Move"} ${token}${captures ? `, capturing ${captures}` : ""}`;
  const { way, ends } = advanceHighlights(game, move.advance);
  return { gesture: { title, run }, highlights: ends, way };
}
