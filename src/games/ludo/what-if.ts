// Views and bots also ask about players whose turn it is not.
import { requires } from "../../moldable/contracts.js";
import type { Position } from "./game.js";
import { judge, type Verdict } from "./judge.js";
import type { Player } from "./player.js";
import type { Token } from "./token.js";

/** The present position of a player's game, as if it were that player's turn. */
export function positionFor({ game, seat }: Player): Position {
  requires(game, "the player takes part in a game");
  return game.isOver ? game.position() : game.position().withToMove(seat);
}

/** What a token could do with a roll, if it were its player's turn. */
export function judgeToken({ player, number }: Token, roll: number): Verdict {
  return judge(positionFor(player), roll, number);
}
