import { Move } from "./move.js";
import type { Position } from "./position.js";
import { Refusal, type RuleName } from "./refusal.js";
import { SIX } from "./rules.js";
import type { Token } from "./token.js";

/** The answer to "may this token move by this roll?" */
export type Verdict = Move | Refusal;

/**
 * The one place that decides whether a token may move. Buttons, bots, replay and explanations all
 * ask here. It changes nothing.
 */
export function judge(
  token: Token,
  roll: number,
  before: Position = token.player.game.position(token.player),
): Verdict {
  const from = token.progress;
  const to = from === null ? 0 : from + roll;
  const rule = ruleAgainst(token, roll, to);
  if (rule) return new Refusal(before, roll, rule, token.name);

  const target = token.player.route.squareAt(to);
  const victim = target?.isSafe ? undefined : target?.occupants[0];
  return new Move(before, roll, { token: token.name, from, to, captures: victim?.name });
}

function ruleAgainst(token: Token, roll: number, to: number): RuleName | undefined {
  const { player } = token;
  const { rules, isOver } = player.game;
  if (isOver) return "gameOver";
  if (token.isInCorner && roll !== SIX) return "sixToEnter";
  if (token.isInGoal && !rules.movesInGoal) return "staysInGoal";
  if (!token.isInCorner && roll === SIX && rules.mustEnter && player.canEnter) return "mustEnter";

  const target = player.route.squareAt(to);
  if (!target) return "exactRoll";
  if (target.holdsTokenOf(player)) return "ownToken";
  return undefined;
}
