// The buttons that the objects of every game have in the inspector.
import { action, type Action } from "../moldable/tools.js";
import { decide, moveOf, randomBot, type Bot } from "./bot.js";
import type { Playable } from "./playable.js";

/** Lets a game move on, or shows what the strongest of some bots would do, without doing it. */
export function botActions<Game extends Playable<Move>, Move>(
  game: Game,
  bots: readonly Bot<NoInfer<Game>, Move>[],
): Action[] {
  const goesOn = (): boolean => !game.isOver;
  const adviser = bots.at(-1) ?? randomBot();
  return [
    action("Random move", () => game.play(moveOf(randomBot<Move>(), game)), goesOn),
    action(`Ask ${adviser.name}`, () => decide(adviser, game), goesOn),
  ];
}

/** Opens a game of its own at the moment of a move. */
export function moveActions(move: { gameAfter(): unknown }): Action[] {
  return [action("Replay to here", () => move.gameAfter())];
}
