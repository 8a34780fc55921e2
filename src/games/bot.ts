import { Decision, indexOfBest } from "./decision.js";
import type { Playable } from "./playable.js";
import { randomAt, type Random } from "./random.js";

/** A computer player. It says how good each move is; the best is played, and ties go by lot. */
export interface Bot<Game, Move> {
  /** What the bot is called in a list of players. */
  readonly name: string;
  /** How it plays, in a few words. */
  readonly idea: string;
  /** A score for each of the legal moves. The game must be left as it is. */
  scores(choices: readonly Move[], game: Game, random: Random): readonly number[];
}

/** A bot that rates each move on its own. */
export function ratingBot<Game, Move>(
  name: string,
  idea: string,
  rate: (move: Move, game: Game) => number,
): Bot<Game, Move> {
  return { name, idea, scores: (choices, game) => choices.map((move) => rate(move, game)) };
}

/** A bot for any game: every legal move is equally likely. */
export function randomBot<Move>(): Bot<unknown, Move> {
  return ratingBot("random", "picks any legal move", () => 0);
}

/** What a bot makes of the turn. It depends on the game's seed and moves, and on nothing else. */
export function decide<Game extends Playable<Move>, Move>(
  bot: Bot<NoInfer<Game>, Move>,
  game: Game,
): Decision<Move> {
  const [choices, random] = [game.beginTurn(), botRandom(game)];
  return new Decision(bot, choices, bot.scores(choices, game, random), random);
}

/** The move that `decide` would choose. The bot is not asked when there is only one. */
export function moveOf<Game extends Playable<Move>, Move>(
  bot: Bot<NoInfer<Game>, Move>,
  game: Game,
): Move {
  const choices = game.beginTurn();
  if (choices.length === 1) return choices[0] as Move;
  const random = botRandom(game);
  return choices[indexOfBest(bot.scores(choices, game, random), random)] as Move;
}

/** Lets a bot make every move until the game is over, or has so many moves. */
export function playOn<Game extends Playable<Move>, Move>(
  game: Game,
  bot: Bot<NoInfer<Game>, Move>,
  moveCount = Infinity,
): Game {
  while (!game.isOver && game.moveCount < moveCount) game.play(moveOf(bot, game));
  return game;
}

function botRandom({ seed, moveCount }: Playable<unknown>): Random {
  return randomAt(~seed, moveCount);
}
