import { check, example } from "../../../moldable/example.js";
import { decide, playOn, randomBot } from "../../bot.js";
import { lookAhead } from "../bots.js";
import { Game } from "../game.js";
import { classic } from "../rules.js";
import { setUp } from "../set-up.js";

/** The game that the page of the full game opens with. */
export const classicUnderWay = example("Bots play the first rounds of a classic game", () => {
  const game = playOn(new Game(classic(), 7), randomBot(), 90);
  while (game.toMove !== "A") playOn(game, randomBot(), game.moveCount + 1);
  check("the tokens in the game", game.tokens.length, 16);
  return game;
});

/** The token that is furthest ahead stands two steps before a rival. */
export const decision = example("A bot that looks ahead flees from a rival", () => {
  const game = setUp(classic(), { A: [34, 2, null, null], D: [2, null, null, null] }, "A");
  game.roll(5);
  const made = decide(lookAhead, game);
  check("the token that it moves", made.choice.advance?.token, "A1");
  return made;
});
