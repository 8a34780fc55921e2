import { expect, test } from "vitest";
import {
  BEND,
  gameHolding,
  STRAIGHT,
  U_TURN,
} from "../../../src/games/tsuro/examples/support/fixtures.js";
import { Game } from "../../../src/games/tsuro/game.js";
import { Journey } from "../../../src/games/tsuro/journey.js";
import { judge } from "../../../src/games/tsuro/judge.js";
import { Placement } from "../../../src/games/tsuro/move.js";
import { course, official } from "../../../src/games/tsuro/rules.js";
import { Spot } from "../../../src/games/tsuro/spot.js";

test("the players take turns", () => {
  const game = gameHolding(course(), [STRAIGHT], [BEND]);
  game.attempt(STRAIGHT, 2, 2);
  expect(game.toMove).toBe("B");
  game.attempt(BEND, 3, 3);
  expect(game.toMove).toBe("A");
});

test("a player who is out is skipped", () => {
  const game = gameHolding(course({ players: 3 }), [U_TURN], [BEND], [BEND]);
  game.attempt(U_TURN, 1, 2);
  game.attempt(BEND, 2, 2);
  game.attempt(BEND, 3, 3);
  expect(game.toMove).toBe("B");
});

test("the last player on the grid wins", () => {
  const game = gameHolding(course(), [U_TURN], [BEND]);
  game.attempt(U_TURN, 1, 2);
  expect(game.winners).toEqual(["B"]);
});

test("a move of an earlier turn cannot be played", () => {
  const game = new Game();
  const [first, second] = game.beginTurn();
  game.play(first);
  expect(() => game.play(second)).toThrow("the move is a choice of this turn");
});

test("a move that was made by hand is judged like any other", () => {
  const game = gameHolding(official(), [STRAIGHT], [BEND]);
  const farFromToken = new Placement(game.position(), "A", STRAIGHT, 4, 4, []);
  expect(() => game.play(farFromToken)).toThrow("the move is a choice of this turn");
  expect(game.grid.cards).toEqual([]);
});

test("a legal card cannot be played with journeys or a position that the judge did not give it", () => {
  const game = gameHolding(official(), [STRAIGHT], [BEND]);
  const { before, journeys } = judge(game, STRAIGHT, 1, 2);
  const shortCut = new Journey("A", journeys[0].crossings, new Spot(4, 4, 1), "waits");
  const otherHands = before.toGame({ hands: [[STRAIGHT], [U_TURN]] }).position();
  for (const forged of [
    new Placement(before, "A", STRAIGHT, 1, 2, []),
    new Placement(before, "A", STRAIGHT, 1, 2, [shortCut]),
    new Placement(before, "B", STRAIGHT, 1, 2, journeys),
    new Placement(otherHands, "A", STRAIGHT, 1, 2, journeys),
  ]) {
    expect(() => game.play(forged)).toThrow("the move is a choice of this turn");
  }
  game.play(new Placement(before, "A", STRAIGHT, 1, 2, journeys));
  expect(game.tokenNamed("A").place).toEqual(new Spot(2, 2, 1));
});

test("the order of play does not depend on the players' colours", () => {
  const game = gameHolding(course({ players: 3 }), [STRAIGHT], [BEND], [BEND]);
  for (const player of game.players) player.seatIndex = 7;
  game.attempt(STRAIGHT, 2, 2);
  expect(game.toMove).toBe("B");
});

test("a game cannot begin with a token inside the grid", () => {
  const starts = [new Spot(1, 1, 1), new Spot(2, 2, 1)];
  expect(() => new Game(course(), 1, { starts })).toThrow("a token starts on the rim");
});
