import { randomBot, ratingBot, type Bot } from "../bot.js";
import { LARGEST_SEED, type Random } from "../random.js";
import { RandomSets } from "./card-source.js";
import type { Card } from "./card.js";
import type { Cell } from "./cell.js";
import { Deck } from "./deck.js";
import { DrawPile } from "./draw-pile.js";
import type { Game } from "./game.js";
import { cellsOpenTo } from "./judge.js";
import { Entry, type Move, type Placement } from "./move.js";
import type { Player } from "./player.js";
import type { Spot } from "./spot.js";

const OWN_LIFE = 100;
const RIVAL_OUT = 10;

/** How many of the most promising moves are played out, and how many games they share. */
const SHORTLIST = 12;
const PLAYOUTS = 360;

/** Looks one move ahead. */
export const survivor = ratingBot<Game, Move>(
  "survivor",
  "stays on the board, puts rivals out if it can, and heads for open space",
  safetyOf,
);

/** Knows the grid and its own hand, and guesses the rest anew for each trial. */
export const monteCarlo: Bot<Game, Move> = {
  name: "monte-carlo",
  idea: "plays each promising move out at random many times, and counts its share of wins",
  scores(choices, game, random) {
    const safety = survivor.scores(choices, game, random);
    if (choices[0] instanceof Entry) return safety;
    const ranked = random.shuffled([...choices.keys()]);
    ranked.sort((a, b) => (safety[b] as number) - (safety[a] as number));
    const shortlist = ranked.slice(0, SHORTLIST);
    const trials = Math.ceil(PLAYOUTS / shortlist.length);
    return choices.map((move, index) =>
      shortlist.includes(index) ? shareOfWins(move as Placement, game, trials, random) : -Infinity,
    );
  },
};

/** The bots that play Tsuro, the strongest last. */
export const BOTS: readonly Bot<Game, Move>[] = [randomBot(), survivor, monteCarlo];

function safetyOf(move: Move, game: Game): number {
  if (move instanceof Entry) return roomAround(move.spot, game);
  const placement = move as Placement;
  const { journeys, player, row, col } = placement;
  const rivalsOut = journeys.filter(({ token, isFatal }) => isFatal && token !== player).length;
  if (placement.putsOut(player)) return RIVAL_OUT * rivalsOut - OWN_LIFE;
  const spot = placement.journeyOf(player)?.end ?? (game.tokenNamed(player).place as Spot);
  return RIVAL_OUT * rivalsOut + roomAround(spot, game, game.grid.cellAt(row, col));
}

/** How many cells are empty among the one that a token faces and the eight around it. */
function roomAround({ row, col }: Spot, { grid }: Game, filled?: Cell): number {
  const steps = [-1, 0, 1];
  const around = steps.flatMap((dy) => steps.map((dx) => grid.cellAt(row + dy, col + dx)));
  return around.filter((cell) => cell && !cell.card && cell !== filled).length;
}

function shareOfWins(move: Placement, game: Game, trials: number, random: Random): number {
  const seen = [...game.grid.cards, ...game.playerNamed(move.player).hand.cards];
  const unseen = Deck.standard.without(game.rules.hasPile ? seen : []);
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) {
    const imagined = imagine(game, random.shuffled(unseen), random.below(LARGEST_SEED));
    imagined.attempt(move.card, move.row, move.col);
    while (imagined.currentPlayer) tryAnyCard(imagined, imagined.currentPlayer, random);
    if (imagined.winners.includes(move.player)) wins += 1 / imagined.winners.length;
  }
  return wins / trials;
}

/** The game as it might be. Of the other hands only the number of cards is taken over. */
function imagine(game: Game, unseen: Card[], seed: number): Game {
  const { source, currentPlayer, players } = game;
  const hands = players.map((player) =>
    player === currentPlayer ? player.hand.cards : unseen.splice(0, player.hand.cards.length),
  );
  const guess = source instanceof DrawPile ? new DrawPile(unseen, source.dragon) : new RandomSets();
  return game.position().toGame({ hands, source: guess }, seed);
}

/** Trying until the rules agree is much quicker than listing every legal move. */
function tryAnyCard(game: Game, player: Player, random: Random): void {
  const { row, col } = random.pick(cellsOpenTo(player));
  game.attempt(random.pick(player.hand.cards).rotated(random.below(4)), row, col);
}
