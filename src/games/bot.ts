import type { Playable } from "./playable.js";
import { Random, randomAt } from "./random.js";

/** A computer player. */
export interface Bot<Game, Move> {
  /** What the bot is called in a list of players. */
  readonly name: string;
  /** Picks one of the legal moves, and leaves the game as it is. */
  choose(game: Game, choices: readonly Move[], random: Random): Move;
}

/** A bot for any game: every legal move is equally likely. */
export function randomBot<Move>(): Bot<unknown, Move> {
  return { name: "random", choose: (_game, choices, random) => random.pick(choices) };
}

/** The move that a bot makes now. It depends on the game's seed and moves, and on nothing else. */
export function moveOf<Game extends Playable<Move>, Move>(
  bot: Bot<NoInfer<Game>, Move>,
  game: Game,
): Move {
  const random = new Random(randomAt(~game.seed, game.moveCount));
  return bot.choose(game, game.beginTurn(), random);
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
