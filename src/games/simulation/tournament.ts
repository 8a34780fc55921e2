import { moveOf, type Bot } from "../bot.js";
import type { GameDefinition, Variant } from "../definition.js";
import type { Playable } from "../playable.js";
import { seedAt } from "../random.js";
import { Tally } from "./tally.js";

/** How a tournament is played. */
export interface Terms extends Omit<Variant, "players"> {
  /** Decides every game. */
  readonly seed: number;
  /** Whether the bots move one seat on after each game, so that no seat's advantage is theirs. */
  readonly rotates?: boolean;
}

/**
 * An endless row of games between some bots, numbered from 0. A game depends only on the seed and
 * its number, so games can be shared out among threads, and any one can be played again.
 */
export class Tournament<Game extends Playable<Move>, Move> {
  /** The names of the seats, in the order of play. */
  readonly seats: readonly string[];
  private readonly start: (seed: number) => Game;

  constructor(
    readonly definition: GameDefinition<Game, Move>,
    /** One for each seat. */
    readonly bots: readonly Bot<Game, Move>[],
    readonly terms: Terms,
  ) {
    this.start = definition.starter({ rules: terms.rules, size: terms.size, players: bots.length });
    this.seats = this.newGame(0).names;
  }

  /** The game with a number, before its first move. */
  newGame(number: number): Game {
    return this.start(seedAt(this.terms.seed, number));
  }

  /** The game with a number, played to its end. */
  play(number: number): Game {
    const game = this.newGame(number);
    for (let seat = game.toMove; seat !== null; seat = game.toMove) {
      const bot = this.bots[this.entrantAt(seat, number)] as Bot<Game, Move>;
      game.play(moveOf(bot, game));
    }
    return game;
  }

  /** The index of the bot that has a seat in the game with a number. */
  entrantAt(seat: string, number: number): number {
    const index = this.seats.findIndex((each) => each === seat);
    return this.terms.rotates ? (index + number) % this.seats.length : index;
  }

  /** Plays so many games from a number on, and counts their results. It keeps none of the games. */
  run(
    count: number,
    first = 0,
    tally = new Tally(this.seats.length),
    onGame?: (game: Game, number: number) => void,
  ): Tally {
    for (let number = first; number < first + count; number++) {
      const game = this.play(number);
      tally.count({
        length: this.definition.lengthOf(game),
        seats: game.winners.map((seat) => this.seats.indexOf(seat)),
        entrants: game.winners.map((seat) => this.entrantAt(seat, number)),
      });
      onGame?.(game, number);
    }
    return tally;
  }
}
