import { check, example } from "../../../moldable/example.js";
import { decide, playOn, randomBot } from "../../bot.js";
import { monteCarlo, survivor } from "../bots.js";
import { RandomSets } from "../card-source.js";
import { Card } from "../card.js";
import { Game } from "../game.js";
import { course, official } from "../rules.js";
import { setUp } from "../set-up.js";
import { Spot } from "../spot.js";
import { renderGrid } from "../text-grid.js";

/** A course game in which X, Y and Z start at these ports, and every card that is dealt is this one. */
export function gameWith(code: string, ...starts: Spot[]): Game {
  const rules = course({ players: [..."XYZ"].slice(0, starts.length) });
  return setUp(rules, starts, 1, { source: new RandomSets([Card.parse(code)]) });
}

/** The assignment's worked example, before its first move. */
export const newGame = example("Two tokens wait at the rim of an empty grid", () => {
  const game = gameWith("18 26 35 47", new Spot(1, 1, 1), new Spot(1, 1, 7));
  check("the tokens in front of the first cell", game.grid.cellAt(1, 1)?.waiting, [...game.tokens]);
  check("the first to move", game.toMove, "X");
  return game;
});

/** The assignment's worked example. One card moves both tokens. */
export const firstMove = newGame.andThen("X leaves the board, and Y wins", (game) => {
  game.attempt(Card.parse("18 26 35 47"), 1, 1);
  check("the top of the grid", renderGrid(game).split("\n").slice(0, 7), [
    "+---o-----o----o-----o----o-----o---+",
    "| .-1-.-.-2-.                       |",
    "| : 8     6 :                       |",
    "X 8 1     5 3                       o",
    "o 7 4     7 Y                       o",
    "| : 2     3 :                       |",
    "| .-6-.-.-5-.                       |",
  ]);
  check("Y's fate", game.playerNamed("Y").token.fate, "faces row 1, column 2, port 7");
  check("the winners", game.winners, ["Y"]);
  return game;
});

/** A card that was laid earlier waits for whoever comes by. */
export const longPath = example("A token follows its path to the end", () => {
  const game = gameWith("16 25 38 47", new Spot(1, 2, 1), new Spot(3, 1, 7));
  game.attempt(Card.parse("16 25 38 47"), 2, 2);
  game.attempt(Card.parse("16 25 38 47"), 1, 2);
  const { token } = game.playerNamed("X");
  check("X's fate", token.fate, "faces row 3, column 2, port 1");
  check("the cards crossed", token.path.length, 2);
  return token;
});

/** The third token is left, and wins. */
export const collision = example("Two tokens that meet on one path are both out", () => {
  const game = gameWith("16 25 38 47", new Spot(2, 1, 8), new Spot(2, 3, 3), new Spot(1, 2, 1));
  for (const col of [1, 3, 2]) game.attempt(Card.parse("16 25 38 47"), 2, col);
  check("X's fate", game.playerNamed("X").token.fate, "out: it ran into Y");
  check("Y's fate", game.playerNamed("Y").token.fate, "out: it ran into X");
  check("the winners", game.winners, ["Z"]);
  return game;
});

/** The game that the notebook opens with. */
export const gameUnderWay = example("Four bots choose their starts and lay twelve cards", () => {
  const game = playOn(new Game(official({ players: 4 }), 5), survivor, 16);
  check("the cards on the grid", game.grid.cards.length, 12);
  return game;
});

/** The hand tells where each of its cards would take each token. */
export const handToPlay = gameUnderWay.andThen("A hand has three cards", (game) => {
  const { hand } = game.playerNamed(game.toMove ?? "");
  check("the cards held", hand.cards.length, 3);
  return hand;
});

/** A decision is an object, so it can be asked why. */
export const decision = gameUnderWay.andThen("A bot plays the move with the best score", (game) => {
  const made = decide(monteCarlo, game);
  const { scores, options, choice } = made;
  check("the score of its choice", scores[options.indexOf(choice)], Math.max(...scores));
  return made;
});

/** From the first start to the win. */
export const finishedGame = gameUnderWay.andThen("Bots play on until the game is over", (game) => {
  playOn(game, randomBot());
  check("someone has won", game.winners.length > 0, true);
  return game;
});
