import { expect, test } from "vitest";
import {
  BEND,
  gameHolding,
  STRAIGHT,
  U_TURN,
} from "../../../src/games/tsuro/examples/support/fixtures.js";
import { Game } from "../../../src/games/tsuro/game.js";
import { Move } from "../../../src/games/tsuro/move.js";
import { course, official } from "../../../src/games/tsuro/rules.js";
import { Spot } from "../../../src/games/tsuro/spot.js";

test("an entry plays no card", () => {
  const entry = new Game(official()).attemptStart(new Spot(1, 2, 1));
  expect(entry.outcome).toBe("starts at row 1, column 2, port 1");
  expect(entry.playedCard).toBeUndefined();
});

test("a placement tells whom it puts out", () => {
  const placement = gameHolding(course(), [U_TURN], [BEND]).attempt(U_TURN, 1, 2);
  expect(placement.outcome).toBe("lays 12 34 56 78 on 1,2; A leaves the board");
  expect(placement.putsOut("A")).toBe(true);
  expect(placement.putsOut("B")).toBe(false);
});

test("a kind of move that the judge does not know cannot be played", () => {
  class Pass extends Move {
    outcome = "passes";
    applyTo() {}
  }
  const game = new Game();
  expect(() => game.play(new Pass(game.position(), "A"))).toThrow("a choice of this turn");
});

test("a move remembers the grid of its time", () => {
  const game = gameHolding(course(), [STRAIGHT], [BEND]);
  const first = game.attempt(STRAIGHT, 1, 2);
  game.attempt(BEND, 3, 3);
  expect(first.before.toGame().grid.cards).toEqual([]);
  expect(first.gameAfter().grid.cards).toEqual([STRAIGHT]);
});
