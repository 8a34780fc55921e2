import { randomBot, ratingBot, type Bot } from "../bot.js";
import { FACES } from "./die.js";
import type { Game } from "./game.js";
import { judge } from "./judge.js";
import { Move } from "./move.js";
import type { Player } from "./player.js";
import type { Token } from "./token.js";
import { positionFor } from "./what-if.js";

/** What it is worth, in steps, to have left the corner, and to have reached the goal. */
const ENTERED = 18;
const ARRIVED = 12;

/** A step inside the goal gains little: it only makes room for the next token. */
const STEP_IN_GOAL = 0.5;

/** A threat lasts longer than one round, so it weighs more than its chance says. */
const RISK_WEIGHT = 1.3;

/** Cares only for speed. */
export const runner = ratingBot<Game, Move>(
  "runner",
  "moves the token that is furthest ahead",
  ({ advance }) => advance?.to ?? 0,
);

/** Cares only for captures. */
export const aggressive = ratingBot<Game, Move>(
  "aggressive",
  "captures the token that has come furthest, or else brings out one of its own",
  ({ advance }, game) => {
    if (advance?.captures) return worthOf(game.tokenNamed(advance.captures));
    return advance?.from === null ? 1 : 0;
  },
);

/** Cares only for safety. */
export const cautious = ratingBot<Game, Move>(
  "cautious",
  "leaves as little as it can within its rivals' reach",
  (move) => -sumOf(move.gameAfter().playerAt(move.seat).tokens, expectedLoss),
);

/** Weighs speed, captures and safety together. */
export const lookAhead = ratingBot<Game, Move>(
  "look-ahead",
  "tries each move and every roll that could answer it, and counts its lead in steps",
  (move) => {
    const { tokens, players } = move.gameAfter();
    return sumOf(tokens, (token) =>
      token.player.seat === move.seat
        ? worthOf(token) - RISK_WEIGHT * expectedLoss(token)
        : -worthOf(token) / (players.length - 1),
    );
  },
);

/** The bots that play Ludo, the strongest last. */
export const BOTS: readonly Bot<Game, Move>[] = [
  randomBot(),
  runner,
  aggressive,
  cautious,
  lookAhead,
];

/** The chance that a rival can capture a token before its own player's next turn, sixes aside. */
export function riskTo(token: Token): number {
  const { player, square } = token;
  if (!square || square.isSafe || token.isInGoal) return 0;
  const rivals = player.game?.players.filter((other) => other !== player) ?? [];
  const chances = rivals.map((rival) => rollsThatCapture(token, rival).length / FACES.length);
  return 1 - chances.reduce((toSurvive, chance) => toSurvive * (1 - chance), 1);
}

function rollsThatCapture(token: Token, rival: Player): number[] {
  const before = positionFor(rival);
  const captures = (hunter: Token, roll: number): boolean => {
    const verdict = judge(before, roll, hunter.number);
    return verdict instanceof Move && verdict.advance?.captures === token.name;
  };
  return FACES.filter((roll) => rival.tokens.some((hunter) => captures(hunter, roll)));
}

/** A token grows dearer as it nears the goal, since less can still happen to it. */
function worthOf({ progress, player }: Token): number {
  if (progress === null) return 0;
  const lap = player.route.goalBegins;
  if (progress < lap) return ENTERED + progress + (progress * progress) / lap;
  return ENTERED + 2 * lap + ARRIVED + STEP_IN_GOAL * (progress - lap);
}

function expectedLoss(token: Token): number {
  return riskTo(token) * worthOf(token);
}

function sumOf(tokens: readonly Token[], valueOf: (token: Token) => number): number {
  return tokens.reduce((sum, token) => sum + valueOf(token), 0);
}
