// The rules of setting up, laying and winning. Each example holds one rule under both presets.
import { InputError } from "../../../input/input-error.js";
import { check, checkThrows, example } from "../../../moldable/example.js";
import { Card } from "../card.js";
import { Game } from "../game.js";
import { Grid } from "../grid.js";
import type { Verdict } from "../judge.js";
import { Refusal } from "../refusal.js";
import { course, official, type Rules } from "../rules.js";
import { setUp } from "../set-up.js";
import { Spot } from "../spot.js";
import { BEND, gameHolding, STRAIGHT, U_TURN } from "./support/fixtures.js";

/** The rule that forbade a move, or "allowed". */
function rulingOn(verdict: Verdict): string {
  return verdict instanceof Refusal ? verdict.rule : "allowed";
}

/** A token is shown as its player's character. */
export const players = example("Players: two to eight, each a single character", () => {
  for (const preset of [course, official]) {
    for (const players of [1, 9, ["X", "YZ"]]) checkThrows(InputError, () => preset({ players }));
    check("the names of eight", preset({ players: 8 }).names.join(""), "ABCDEFGH");
  }
  return new Game(course({ players: ["X", "Y", "#"] }));
});

/** The published board has one cell more than there are cards. */
export const gridSize = example("Grid: 3 by 3 or any side from 2 to 12; officially 6 by 6", () => {
  const rules = [course(), course({ size: 2 }), course({ size: 12 }), official()];
  const cells = rules.map((each) => new Grid(each).cells.length);
  check("the cells", cells, [9, 4, 144, 36]);
  for (const size of [1, 13]) checkThrows(InputError, () => course({ size }));
  checkThrows(InputError, () => official({ size: 5 }));
  return new Game(course()).grid;
});

/** No two tokens share a port. */
export const starts = example("Start: by chance in the course, and by choice officially", () => {
  const { tokens, grid } = new Game(course({ players: 8, size: 2 }));
  check("different ports", new Set(tokens.map((token) => String(token.start))).size, 8);
  const areOnRim = tokens.every(({ start }) => start && grid.isEntry(start));
  check("on the rim", areOnRim, true);

  const game = new Game(official());
  check("A's choice", rulingOn(game.attemptStart(new Spot(1, 3, 2))), "allowed");
  check("the same port", rulingOn(game.attemptStart(new Spot(1, 3, 2))), "startTaken");
  check("a port inside", rulingOn(game.attemptStart(new Spot(1, 3, 4))), "startOnRim");
  check("a card before the start", rulingOn(game.attempt(STRAIGHT, 1, 3)), "startFirst");
  return game;
});

/** In the course, a player can also lay a card in front of a rival. */
export const placing = example("Laying: on any empty cell; officially before your token", () => {
  const free = gameHolding(course(), [STRAIGHT, BEND], [STRAIGHT]);
  check("elsewhere in the course", rulingOn(free.attempt(BEND.rotated(3), 2, 2)), "allowed");
  check("on a card", rulingOn(free.attempt(STRAIGHT, 2, 2)), "emptyCell");
  check("off the grid", rulingOn(free.attempt(STRAIGHT, 4, 1)), "onGrid");
  check("a card not held", rulingOn(free.attempt(U_TURN, 2, 1)), "inHand");

  const game = gameHolding(official(), [STRAIGHT], [BEND]);
  const verdict = game.attempt(STRAIGHT, 2, 2);
  check("elsewhere officially", rulingOn(verdict), "inFront");
  check("in front", rulingOn(game.attempt(STRAIGHT.rotated(1), 1, 2)), "allowed");
  return verdict;
});

/** A U-turn on the first cell leads straight back to the rim. */
export const goingOut = example("Going out: at will; officially only if every choice does", () => {
  const layUTurn = (rules: Rules, hand: Card[]): Verdict =>
    gameHolding(rules, hand, [BEND]).attempt(U_TURN, 1, 2);
  check("in the course", rulingOn(layUTurn(course(), [U_TURN, STRAIGHT])), "allowed");
  check("with no other card", rulingOn(layUTurn(official(), [U_TURN])), "allowed");
  const verdict = layUTurn(official(), [U_TURN, STRAIGHT]);
  check("with a way to stay", rulingOn(verdict), "mustSurvive");
  return verdict;
});

/** The assignment ends its example there, although cells are left. */
export const lastToken = example("The game ends as soon as one token is left", () => {
  const game = gameHolding(course(), [U_TURN], [BEND]);
  game.attempt(U_TURN, 1, 2);
  check("the winners", game.winners, ["B"]);
  check("a further card", rulingOn(game.attempt(BEND, 2, 2)), "gameOver");
  return game;
});

/** Whoever went out earlier has no share. */
export const sharedWin = example("If no token is left, the last to go out share the win", () => {
  const spots = [new Spot(1, 1, 1), new Spot(3, 3, 5), new Spot(3, 3, 3)];
  const game = setUp(course({ players: 3 }), spots, 1, { hands: [[U_TURN], [U_TURN], [BEND]] });
  game.attempt(U_TURN, 1, 1);
  game.attempt(U_TURN, 3, 3);
  check("the status", game.status, "B and C share the win");
  return game;
});

/** Under the official rules this happens once all 35 cards lie on the grid. */
export const noCardLeft = example("If no card can be laid, all who are left share the win", () => {
  const last = Card.parse("15 26 37 48");
  const game = gameHolding(official(), [STRAIGHT], [last]);
  game.attempt(STRAIGHT, 1, 2);
  game.attempt(last, 3, 1);
  check("the status", game.status, "A and B share the win");
  return game;
});
