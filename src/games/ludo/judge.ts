// The one place that decides what is legal. Buttons, bots, replay and explanations all ask here.
// A verdict depends on one position alone, and nothing here changes a game.
import type { Position } from "./game.js";
import { Move } from "./move.js";
import { Refusal, type RuleName } from "./refusal.js";
import { SIX } from "./rules.js";
import type { Square } from "./square.js";

/** The judge's answer: a move, or the rule against it. */
export type Verdict = Move | Refusal;

/** May the player to move take the token with this number forward by this roll? */
export function judge(before: Position, roll: number, number: number): Verdict {
  const { rules, progress, mover: side } = before;
  if (!side) return new Refusal(before, roll, "gameOver");
  const token = side.tokens[number - 1];
  if (!token) return new Refusal(before, roll, "noSuchToken");
  const refuse = (rule: RuleName): Refusal => new Refusal(before, roll, rule, token);

  const from = progress[side.first + number - 1] ?? null;
  const isInGoal = from !== null && from >= side.route.goalBegins;
  if (from === null && roll !== SIX) return refuse("sixToEnter");
  if (isInGoal && !rules.movesInGoal) return refuse("staysInGoal");
  const hasToEnter = roll === SIX && rules.mustEnter && before.canEnter(side);
  if (hasToEnter && from !== null) return refuse("mustEnter");

  const to = from === null ? 0 : from + roll;
  const target = side.route.squareAt(to);
  if (!target) return refuse("exactRoll");
  if (before.tokenAt(side, to)) return refuse("ownToken");

  const canCapture = to < side.route.goalBegins && !target.isSafe;
  const captures = canCapture ? tokenOn(target, before) : undefined;
  return new Move(before, roll, { token, number, from, to, captures });
}

/** May the player to move let this roll go unused? */
export function judgePass(before: Position, roll: number): Verdict {
  if (before.isOver) return new Refusal(before, roll, "gameOver");
  const pass = choicesIn(before, roll).find((move) => !move.advance);
  return pass ?? new Refusal(before, roll, "mustMove");
}

/** Every legal move with a roll, while the game is on. If no token can move, that is a pass. */
export function choicesIn(before: Position, roll: number): Move[] {
  const moves: Move[] = [];
  for (let number = 1; number <= before.rules.tokensEach; number++) {
    const verdict = judge(before, roll, number);
    if (verdict instanceof Move) moves.push(verdict);
  }
  return moves.length > 0 ? moves : [new Move(before, roll)];
}

/** The name of the token that a position has on a square of the ring, if any. */
function tokenOn(square: Square, before: Position): string | undefined {
  for (const side of before.sides) {
    const token = before.tokenAt(side, side.route.progressAt(square));
    if (token) return token;
  }
  return undefined;
}
