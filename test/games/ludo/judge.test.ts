import { expect, test } from "vitest";
import { position } from "../../../src/games/ludo/examples/support/positions.js";
import { Game, Position } from "../../../src/games/ludo/game.js";
import { judge, judgePass } from "../../../src/games/ludo/judge.js";
import { course } from "../../../src/games/ludo/rules.js";

test.each([
  ["sixToEnter", [null, null], 5],
  ["mustEnter", [3, null], 6],
  ["staysInGoal", [40, null], 1],
  ["exactRoll", [39, null], 3],
  ["ownToken", [2, 5], 3],
  ["gameOver", [40, 41], 1],
])("the rule %s holds back the first of the tokens at %j with a %i", (rule, A, roll) => {
  const before = position(course(), { A }).position();
  expect(judge(before, roll, 1).rule).toBe(rule);
});

test("a legal move says where the token goes, and whom it captures", () => {
  const before = position(course(), { A: [12], B: [5] }).position();
  expect(judge(before, 3, 1).advance).toEqual({
    token: "A",
    number: 1,
    from: 12,
    to: 15,
    captures: "B",
  });
});

test("judging changes nothing", () => {
  const game = position(course(), { A: [12], B: [5] });
  const before = game.position();
  judge(before, 3, 1);
  expect(before.shows(game.tokens)).toBe(true);
});

test("a verdict depends on the position, wherever the tokens have gone since", () => {
  const game = position(course(), { A: [12], B: [5] });
  const before = game.position();
  game.tokenNamed("B").returnToCorner();
  game.tokenNamed("A").placeAt(30);
  expect(judge(before, 3, 1).outcome).toBe("A goes to square 15 and captures B");
});

test("a position needs no game to be judged", () => {
  const before = new Position(course({ players: 2 }), 1, [null, 22, 0, null], "C");
  expect(judge(before, 2, 1).outcome).toBe("C goes to square 22 and captures a");
});

test("a six need not enter while the player's own token is on the start square", () => {
  const sixFrom = (progress) => judge(position(course(), { A: [progress] }).position(), 6, 1);
  expect(sixFrom(0).outcome).toBe("A goes to square 6");
  expect(sixFrom(1).rule).toBe("mustEnter");
});

test("when no token can move, the player may pass", () => {
  expect(judgePass(new Game().position(), 3).outcome).toBe("nothing can move");
});

test("a player may neither pass needlessly nor choose a token that does not exist", () => {
  const before = new Game().position();
  expect(judgePass(before, 6).rule).toBe("mustMove");
  for (const number of [-1, 0, 1.5, 3]) expect(judge(before, 6, number).rule).toBe("noSuchToken");
});

test.each([-2, 0, 1.5, 7])("the judge is not asked about a roll of %d", (roll) => {
  const before = position(course(), { A: [3] }).position();
  expect(() => judge(before, roll, 1)).toThrow("a die shows 1 to 6");
});
