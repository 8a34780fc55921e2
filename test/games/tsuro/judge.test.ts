import { expect, test } from "vitest";
import {
  BEND,
  gameHolding,
  STRAIGHT,
  U_TURN,
} from "../../../src/games/tsuro/examples/support/fixtures.js";
import { Game } from "../../../src/games/tsuro/game.js";
import { Grid } from "../../../src/games/tsuro/grid.js";
import { cellsOpenTo, choicesIn, judge, judgeStart } from "../../../src/games/tsuro/judge.js";
import { Placement } from "../../../src/games/tsuro/move.js";
import { course, official } from "../../../src/games/tsuro/rules.js";
import { Spot } from "../../../src/games/tsuro/spot.js";
import { tokenAt } from "./support.js";

test("judging a move changes nothing", () => {
  const game = gameHolding(course(), [STRAIGHT], [BEND]);
  expect(judge(game, STRAIGHT, 1, 2)).toBeInstanceOf(Placement);
  expect(game.grid.cards).toEqual([]);
});

test("a refusal names its rule", () => {
  const game = gameHolding(official(), [STRAIGHT, U_TURN], [BEND]);
  expect(judge(game, STRAIGHT, 7, 1).rule).toBe("onGrid");
  expect(judge(game, STRAIGHT, 2, 2).rule).toBe("inFront");
  expect(judge(game, BEND, 1, 2).rule).toBe("inHand");
  expect(judge(game, U_TURN, 1, 2).rule).toBe("mustSurvive");
  expect(judgeStart(game, new Spot(1, 1, 1)).rule).toBe("startOnce");
});

test("the first player may start at any port on the rim", () => {
  expect(choicesIn(new Game(official()))).toHaveLength(4 * 6 * 2);
});

test("the rules say whether a card may go on any empty cell", () => {
  const free = tokenAt(new Grid(course()), 1, 2, 1);
  expect(cellsOpenTo(free.player)).toHaveLength(9);
  const bound = tokenAt(new Grid(official()), 1, 2, 1);
  expect(cellsOpenTo(bound.player)).toEqual([bound.cell]);
});
