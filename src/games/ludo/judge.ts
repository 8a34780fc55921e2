// The one place that decides what is legal. Buttons, bots, replay and explanations all ask here.
// A verdict depends on one position alone, and nothing here changes a game.
import { requires } from "../../moldable/contracts.js";
import { isFace } from "./die.js";
import type { Position } from "./game.js";
import { Move } from "./move.js";
import { Refusal, type RuleName } from "./refusal.js";
import { SIX } from "./rules.js";
import type { Side } from "./side.js";
import type { Square } from "./square.js";

/** The judge's answer: a move, or the rule against it. */
export type Verdict = Move | Refusal;

/** May the player to move take the token with this number forward by this roll? */
export function judge(before: Position, roll: number, number: number): Verdict {
  requires(isFace(roll), "a die shows 1 to 6");
  const side = before.mover;
  if (!side) return new Refusal(before, roll, "gameOver");
  const token = side.tokens[number - 1];
  if (!token) return new Refusal(before, roll, "noSuchToken");
  const rule = ruleAgainst(before, side, roll, number);
  return rule ? new Refusal(before, roll, rule, token) : moveFor(before, side, roll, number);
}

/** May the player to move let this roll go unused? */
export function judgePass(before: Position, roll: number): Verdict {
  if (before.isOver) return new Refusal(before, roll, "gameOver");
  const pass = choicesIn(before, roll).find((move) => !move.advance);
  return pass ?? new Refusal(before, roll, "mustMove");
}

/** Every legal move with a roll. If no token can move, that is a pass. */
export function choicesIn(before: Position, roll: number): Move[] {
  const side = before.mover;
  requires(side, "the game is not over");
  requires(isFace(roll), "a die shows 1 to 6");
  const moves: Move[] = [];
  for (let number = 1; number <= side.tokens.length; number++) {
    if (!ruleAgainst(before, side, roll, number)) moves.push(moveFor(before, side, roll, number));
  }
  return moves.length > 0 ? moves : [new Move(before, roll)];
}

/** The first rule that forbids a token to move by a roll, if any does. */
function ruleAgainst(before: Position, side: Side, roll: number, number: number): RuleName | null {
  const { rules } = before;
  const from = before.progressOf(side, number);
  const isInGoal = from !== null && from >= side.route.goalBegins;
  if (from === null && roll !== SIX) return "sixToEnter";
  if (isInGoal && !rules.movesInGoal) return "staysInGoal";
  if (from !== null && roll === SIX && rules.mustEnter && before.canEnter(side)) return "mustEnter";

  const to = from === null ? 0 : from + roll;
  if (!side.route.squareAt(to)) return "exactRoll";
  if (before.tokenAt(side, to)) return "ownToken";
  return null;
}

/** The move of a token that no rule holds back. */
function moveFor(before: Position, side: Side, roll: number, number: number): Move {
  const token = side.tokens[number - 1] as string;
  const from = before.progressOf(side, number);
  const to = from === null ? 0 : from + roll;
  const target = side.route.squareAt(to) as Square;
  const canCapture = to < side.route.goalBegins && !target.isSafe;
  const captures = canCapture ? rivalOn(target, before) : undefined;
  return new Move(before, roll, { token, number, from, to, captures });
}

/** The name of the rival token that a position has on a square of the ring, if any. */
function rivalOn(square: Square, before: Position): string | undefined {
  for (const side of before.sides) {
    const progress = side.route.progressAt(square);
    if (side === before.mover || progress >= side.route.goalBegins) continue;
    const token = before.tokenAt(side, progress);
    if (token) return token;
  }
  return undefined;
}
