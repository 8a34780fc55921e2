import { drawBoard } from "../drawing/board.js";
import { advanceHighlights, dieHighlight } from "../drawing/scenes.js";
import type { Game } from "../game.js";
import type { Move } from "../move.js";
import type { Seat } from "../rules.js";
import type { Mark } from "../../../moldable/drawing.js";
import { hotspots, type Offer } from "../../play/offers.js";
import type { TableDefinition } from "../../play/table.js";

/** Ludo on the live table. */
export const table: TableDefinition<Game, Move> = {
  pace: 750,
  toneOf: (game, name) => game.playerAt(name as Seat).seatIndex,

  scene(game, isPersonToMove) {
    const offers = isPersonToMove ? offersOf(game) : [];
    const { marks, gestures } = hotspots(offers);
    const under = offers.flatMap(({ way }) => way ?? []);
    const buttons = offers.map(({ gesture }) => gesture);
    return { drawing: drawBoard(game, { under, over: marks }), gestures, buttons };
  },
};

/** An offer to move a token also shows the way that it would take. */
type LudoOffer = Offer & { readonly way?: Mark };

function offersOf(game: Game): LudoOffer[] {
  if (game.isOver) return [];
  if (game.turn) return game.turn.choices.map((move) => offerToMove(game, move));
  const roll = (): void => {
    // A roll that cannot be played leaves nothing to choose, so it passes at once.
    const turn = game.roll();
    if (turn.mustPass) game.play(turn.choices[0] as Move);
  };
  return [{ gesture: { title: "Roll the die", run: roll }, highlights: [dieHighlight(game)] }];
}

function offerToMove(game: Game, move: Move): LudoOffer {
  const run = (): void => game.play(move);
  if (!move.advance) return { gesture: { title: "Pass", run }, highlights: [dieHighlight(game)] };
  const { token, from, captures } = move.advance;
  const title = `${from === null ? "Enter" : "Move"} ${token}${captures ? `, capturing ${captures}` : ""}`;
  const { way, ends } = advanceHighlights(game, move.advance);
  return { gesture: { title, run }, highlights: ends, way };
}
