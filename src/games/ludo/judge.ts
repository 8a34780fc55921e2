// The one place that decides whether a token may move. Buttons, bots, replay and explanations all
// ask here, and nothing here changes a game.
import { Move } from "./move.js";
import type { Player } from "./player.js";
import type { Position } from "./position.js";
import { Refusal, type RuleName } from "./refusal.js";
import { SIX } from "./rules.js";
import type { Token } from "./token.js";

/** The answer to "may this token move by this roll?" */
export type Verdict = Move | Refusal;

/** The move that a token would make with a roll, or the rule that forbids it. */
export function judge(
  token: Token,
  roll: number,
  before: Position = token.player.game.position(token.player),
): Verdict {
  const rule = ruleAgainst(token, roll);
  return rule ? new Refusal(before, roll, rule, token.name) : moveBy(token, roll, before);
}

/** Every legal move with a roll. When no token can move, the only one is to pass. */
export function legalMoves(player: Player, roll: number, before: Position): Move[] {
  // Most turns have a single choice, and a list that begins with it need not grow.
  let moves: Move[] | undefined;
  for (const token of player.tokens) {
    if (ruleAgainst(token, roll)) continue;
    const move = moveBy(token, roll, before);
    if (moves) moves.push(move);
    else moves = [move];
  }
  return moves ?? [new Move(before, roll)];
}

function destinationOf({ progress: from }: Token, roll: number): number {
  return from === null ? 0 : from + roll;
}

function moveBy(token: Token, roll: number, before: Position): Move {
  const { name, number, progress: from } = token;
  const to = destinationOf(token, roll);
  const target = token.player.route.squareAt(to);
  const victim = target?.isSafe ? undefined : target?.occupants[0];
  return new Move(before, roll, { token: name, number, from, to, captures: victim?.name });
}

function ruleAgainst(token: Token, roll: number): RuleName | undefined {
  const { player } = token;
  const { rules, isOver } = player.game;
  if (isOver) return "gameOver";
  if (token.isInCorner && roll !== SIX) return "sixToEnter";
  if (token.isInGoal && !rules.movesInGoal) return "staysInGoal";
  if (!token.isInCorner && roll === SIX && rules.mustEnter && player.canEnter) return "mustEnter";

  const target = player.route.squareAt(destinationOf(token, roll));
  if (!target) return "exactRoll";
  if (target.holdsTokenOf(player)) return "ownToken";
  return undefined;
}
